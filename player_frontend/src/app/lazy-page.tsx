import { use, type ComponentType, type ReactNode } from "react";
import * as z from "zod/mini";
import { isMissingChunk } from "../components/guarded";
import { readStored, writeStored } from "../lib/storage";

const reloadSchema = z.object({ version: z.literal(1), at: z.number() });
const BETWEEN_RELOADS_MS = 30_000;

/** Between pages nobody is playing, so a page from before a deploy can simply be replaced. */
function reloadOnce(error: unknown): Promise<never> {
  const last = readStored("reloaded", reloadSchema, "sessionStorage")?.at ?? 0;
  const due = isMissingChunk(error) && Date.now() - last > BETWEEN_RELOADS_MS;
  if (!due || !writeStored("reloaded", { version: 1, at: Date.now() }, "sessionStorage"))
    throw error;
  location.reload();
  return new Promise(() => {});
}

interface LazyPage<Props> {
  Page: ComponentType<Props>;
  preload(): void;
}

/** Like `lazy`, but a page that was preloaded shows at once, without React's pause for a fallback. */
export function lazyPage<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): LazyPage<Props> {
  let loaded: ComponentType<Props> | undefined;
  let loading: Promise<ComponentType<Props>> | undefined;
  const start = async (): Promise<ComponentType<Props>> => (loaded = await load());
  return {
    preload: () => void start().catch(console.warn),
    Page(props: Props): ReactNode {
      // A render that has suspended must call `use` again when it is retried.
      const Loaded = loaded && !loading ? loaded : use((loading ??= start().catch(reloadOnce)));
      return <Loaded {...props} />;
    },
  };
}
