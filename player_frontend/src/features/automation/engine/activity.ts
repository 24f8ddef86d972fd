import { create } from "zustand";

export interface Recording {
  name: string;
  commands: readonly string[];
}

interface Activity {
  /** Since the stop key, timers rest and triggers send nothing. */
  paused: boolean;
  /** Some of the player's commands wait for their turn, or for a pause to end. */
  running: boolean;
  recording: Recording | undefined;
}

export const useActivity = create<Activity>(() => ({
  paused: false,
  running: false,
  recording: undefined,
}));
