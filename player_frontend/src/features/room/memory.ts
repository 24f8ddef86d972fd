import * as z from "zod/mini";
import { createPanelMemory } from "../../stores/panel-memory";

export const useRoomMemory = createPanelMemory(
  "room",
  z.object({ wholeDescription: z.boolean() }),
  { wholeDescription: false },
);
