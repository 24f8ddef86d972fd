import * as z from "zod/mini";
import { createPanelMemory } from "../../stores/panel-memory";
import { TABS } from "./belongings";

export const useInventoryMemory = createPanelMemory(
  "inventory",
  z.object({
    tab: z.enum(TABS),
    /** Item ids as the player arranged them. The game never learns of it. */
    order: z.array(z.string()),
  }),
  { tab: "all", order: [] },
);
