import * as z from "zod/mini";
import { createPanelMemory } from "../../stores/panel-memory";

export const useQuestMemory = createPanelMemory(
  "quests",
  z.object({
    showCompleted: z.boolean(),
    /** An active quest is open and a completed one shut, but for these, each as `status:id`. */
    toggled: z.array(z.string()),
  }),
  { showCompleted: false, toggled: [] },
);
