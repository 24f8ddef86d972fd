import type { StoreApi } from "zustand";
import type { MessageBus } from "../connection/message-bus";
import { combine, type Teardown } from "../lib/teardown";

/** Empties a store whenever its session's state no longer holds, and when the character is left. */
export function resetWithSession<State>(bus: MessageBus, store: StoreApi<State>): Teardown {
  const reset = (): void => store.setState(store.getInitialState(), true);
  return combine(bus.on("reset", reset), reset);
}

/** The list with the entry in place of the one that has its id, or else at the end. */
export function withEntry<Entry extends { id: string }>(
  list: readonly Entry[] = [],
  entry: Entry,
): readonly Entry[] {
  const index = list.findIndex(({ id }) => id === entry.id);
  return index === -1 ? [...list, entry] : list.with(index, entry);
}
