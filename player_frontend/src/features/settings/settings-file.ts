import * as z from "zod/mini";
import type { Setting, SettingValues } from "../../stores/settings-store";

const FORMAT = "maid-settings";
const VERSION = 1;

const fileSchema = z.object({
  format: z.literal(FORMAT),
  version: z.number(),
  values: z.optional(z.unknown()),
});
const valuesSchema = z.record(z.string(), z.unknown());

export type FileFault = {
  fault: "notJson" | "notSettings" | "newer" | "badValue";
  detail?: string;
};

export function writeSettingsFile(values: SettingValues): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, values }, null, 2);
}

/** All of the file or none of it. Keys that no feature here defines are kept, for one that may. */
export function readSettingsFile(
  text: string,
  defined: ReadonlyMap<string, Setting<unknown>>,
): { values: SettingValues } | FileFault {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    return { fault: "notJson", detail: error instanceof Error ? error.message : undefined };
  }
  const file = fileSchema.safeParse(json).data;
  if (file && file.version > VERSION) return { fault: "newer" };
  const values = valuesSchema.safeParse(file?.values).data;
  if (!values) return { fault: "notSettings" };
  const settingOf = (key: string): Setting<unknown> | undefined =>
    defined.get(key) ?? defined.get(key.replace(/[^.]*$/, "*"));
  const bad = Object.entries(values).find(
    ([key, value]) => settingOf(key)?.schema.safeParse(value).success === false,
  );
  return bad ? { fault: "badValue", detail: bad[0] } : { values };
}
