import * as z from "zod/mini";
import { create } from "zustand";
import { readStored, writeStored } from "../../../lib/storage";
import { combine, listen, type Teardown } from "../../../lib/teardown";

const storedSchema = z.object({
  version: z.literal(1),
  values: z.array(z.tuple([z.string(), z.string()])),
});

const SAVE_AFTER_MS = 1000;
/** A trigger that takes a variable's name from the game's text must not fill the storage. */
const MOST_VARIABLES = 500;

/**
 * The values that rules have set, for one character. A trigger may change them at every prompt, so
 * they stay in this browser and are not synced with the settings.
 */
export const useVariables = create<{ values: ReadonlyMap<string, string> }>(() => ({
  values: new Map(),
}));

/** Undefined forgets it, which brings back the value that a group gives it, if one does. */
export function setVariable(name: string, value: string | undefined): void {
  const before = useVariables.getState().values;
  if (before.get(name) === value) return;
  if (!before.has(name) && before.size >= MOST_VARIABLES) return;
  const values = new Map(before);
  if (value === undefined) values.delete(name);
  else values.set(name, value);
  useVariables.setState({ values });
}

export function keepVariables(characterId: string): Teardown {
  const key = `variables.${characterId}`;
  useVariables.setState({ values: new Map(readStored(key, storedSchema)?.values) });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const save = (): void => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    writeStored(key, { version: 1, values: [...useVariables.getState().values] });
  };
  return combine(
    useVariables.subscribe(() => (timer ??= setTimeout(save, SAVE_AFTER_MS))),
    listen(window, "pagehide", save),
    save,
  );
}
