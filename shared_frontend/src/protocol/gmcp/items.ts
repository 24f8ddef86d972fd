import * as z from "zod/mini";

export const EQUIPMENT_SLOTS = [
  "head",
  "chest",
  "hands",
  "legs",
  "feet",
  "mainHand",
  "offHand",
  "ring1",
  "ring2",
  "amulet",
] as const;
export type EquipmentSlot = (typeof EQUIPMENT_SLOTS)[number];

const itemSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** What a command calls it, when that is not its id. */
  keyword: z.optional(z.string()),
  quantity: z.optional(z.number()),
  /** Of one, not of the stack. */
  weight: z.optional(z.number()),
  /** `weapon`, `armor`, `consumable`, `quest`, `misc`, or a game's own word. */
  type: z.optional(z.string()),
  /** Where it is worn, or would be. */
  slot: z.nullish(z.string()),
  equipped: z.optional(z.boolean()),
  properties: z.optional(z.record(z.string(), z.unknown())),
});
export type Item = z.infer<typeof itemSchema>;

const location = z.enum(["inventory", "equipment"]);
export type ItemLocation = z.infer<typeof location>;

export const itemsListSchema = z.object({ location, items: z.array(itemSchema) });
export const itemsAddSchema = z.object({ location, item: itemSchema });
export const itemsRemoveSchema = z.object({ location, itemId: z.string() });
