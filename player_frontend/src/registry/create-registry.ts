import { create } from "zustand";
import type { Teardown } from "../lib/teardown";

export interface Registry<Entry> {
  /** An entry replaces any other with its id. */
  register(...entries: Entry[]): Teardown;
  /** By `order`, lowest first. */
  all(): readonly Entry[];
  useAll(): readonly Entry[];
}

/** A list that features add to and the app draws from, so that neither needs to know the other. */
export function createRegistry<Entry extends { id: string; order?: number }>(): Registry<Entry> {
  const useEntries = create<readonly Entry[]>(() => []);
  const replace = (entries: Entry[]): void =>
    useEntries.setState(
      entries.sort((a, b) => (a.order ?? 50) - (b.order ?? 50)),
      true,
    );
  return {
    register(...added) {
      const ids = new Set(added.map(({ id }) => id));
      replace([...useEntries.getState().filter(({ id }) => !ids.has(id)), ...added]);
      return () => replace(useEntries.getState().filter((entry) => !added.includes(entry)));
    },
    all: useEntries.getState,
    useAll: () => useEntries(),
  };
}
