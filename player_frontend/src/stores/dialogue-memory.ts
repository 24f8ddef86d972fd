import * as z from "zod/mini";
import { createPanelMemory } from "./panel-memory";

/** A dismissed conversation goes on out of sight, until the other speaks or the player returns. */
export const useDialogueMemory = createPanelMemory(
  "dialogue",
  z.object({ dismissed: z.boolean() }),
  { dismissed: false },
);
