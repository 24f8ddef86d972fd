import { create } from "zustand";

/** Rises each time that the search is asked for, and is 0 while it is closed. */
export const useSearchRequests = create<number>(() => 0);
