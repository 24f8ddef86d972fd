import { create } from "zustand";

interface Announcement {
  text: string;
  level: "success" | "warning";
  /** Makes a sentence that is said twice a change that screen readers hear. */
  count: number;
}

export const useAnnouncement = create<Announcement>(() => ({
  text: "",
  level: "success",
  count: 0,
}));

/** Shows a sentence for a while, and has it spoken. An empty one clears it. */
export function announce(text: string, level: Announcement["level"] = "success"): void {
  useAnnouncement.setState(({ count }) => ({ text, level, count: count + 1 }));
}
