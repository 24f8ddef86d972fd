import { create } from "zustand";

/** The count makes a sentence that is said twice a change that screen readers hear. */
export const useAnnouncement = create(() => ({ text: "", count: 0 }));

export function announce(text: string): void {
  useAnnouncement.setState(({ count }) => ({ text, count: count + 1 }));
}
