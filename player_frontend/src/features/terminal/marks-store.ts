import { create } from "zustand";
import type { Finder } from "../../lib/find-text";
import type { Place } from "./layout/paragraph";

export interface Range {
  start: Place;
  end: Place;
}

/** What is picked out in the text, in every pane that shows it. */
export interface Marks {
  selection: Range | undefined;
  /** Finds what is being searched for. */
  find: Finder | undefined;
  currentMatch: Range | undefined;
}

export const NO_MARKS: Marks = { selection: undefined, find: undefined, currentMatch: undefined };

export const useMarksStore = create<Marks>(() => NO_MARKS);
