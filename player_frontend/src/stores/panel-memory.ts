import * as z from "zod/mini";
import { create, type StoreApi, type UseBoundStore } from "zustand";
import { readStored, writeStored } from "../lib/storage";
import type { Teardown } from "../lib/teardown";

export type PanelMemory<State> = UseBoundStore<StoreApi<State>> & {
  /** Loads what was kept for this character, and keeps each change until it is torn down. */
  keepFor(characterId: string, defaults?: Partial<State>): Teardown;
};

/** How the player left a panel, such as its open tab. It belongs to one character on one device. */
export function createPanelMemory<State extends object>(
  name: string,
  schema: z.ZodMiniType<State>,
  initial: NoInfer<State>,
): PanelMemory<State> {
  const store = create<State>(() => initial);
  const storedSchema = z.object({ version: z.literal(1), state: schema });
  const keepFor = (characterId: string, defaults?: Partial<State>): Teardown => {
    const key = `panel.${name}.${characterId}`;
    store.setState(readStored(key, storedSchema)?.state ?? { ...initial, ...defaults }, true);
    return store.subscribe((state) => writeStored(key, { version: 1, state }));
  };
  return Object.assign(store, { keepFor });
}
