import type { Item, ItemLocation } from "@maid/shared/protocol";
import { create } from "zustand";
import type { MessageBus } from "../connection/message-bus";
import { combine, type Teardown } from "../lib/teardown";
import { resetWithSession, withEntry } from "./session-state";

/** A location is undefined until the game has reported it. */
export type InventoryState = Record<ItemLocation, readonly Item[] | undefined>;

export const useInventoryStore = create<InventoryState>(() => ({
  inventory: undefined,
  equipment: undefined,
}));

export function connectInventoryStore(bus: MessageBus): Teardown {
  const set = useInventoryStore.setState;
  return combine(
    bus.on("gmcp:Char.Items.List", ({ location, items }) => set({ [location]: items })),
    bus.on("gmcp:Char.Items.Add", ({ location, item }) =>
      set((state) => ({ [location]: withEntry(state[location], item) })),
    ),
    bus.on("gmcp:Char.Items.Remove", ({ location, itemId }) =>
      set((state) => ({ [location]: state[location]?.filter(({ id }) => id !== itemId) })),
    ),
    resetWithSession(bus, useInventoryStore),
  );
}
