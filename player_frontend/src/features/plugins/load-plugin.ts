import { t } from "i18next";
import * as z from "zod/mini";
import type { ClientPlugin } from "../../plugins/plugin-api";

const pluginSchema = z.object({
  manifest: z.object({
    id: z.string().check(z.regex(/^[\w-]+$/)),
    name: z.string(),
    version: z.string(),
    author: z.string(),
    description: z.string(),
    permissions: z.array(z.string()),
  }),
  onLoad: z.custom((value) => typeof value === "function"),
});

export const reasonOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** The plugin that a module exports, by default or as named exports. */
export function pluginIn(module: Record<string, unknown>): ClientPlugin {
  const plugin = module.default ?? module;
  const [issue] = pluginSchema.safeParse(plugin).error?.issues ?? [];
  if (issue) throw new Error(t("plugins:malformed", { field: issue.path.join(".") || "default" }));
  // The original, not zod's copy: its methods may need their `this`.
  return plugin as ClientPlugin;
}

export async function loadPlugin(url: string): Promise<ClientPlugin> {
  return pluginIn((await import(/* @vite-ignore */ url)) as Record<string, unknown>);
}
