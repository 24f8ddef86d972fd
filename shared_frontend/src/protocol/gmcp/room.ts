import * as z from "zod/mini";

export const COMPASS_DIRECTIONS = [
  "north",
  "northeast",
  "east",
  "southeast",
  "south",
  "southwest",
  "west",
  "northwest",
  "up",
  "down",
] as const;
export type CompassDirection = (typeof COMPASS_DIRECTIONS)[number];

const exitSchema = z.object({
  /** A compass direction, or the name of the exit. */
  direction: z.string(),
  target: z.optional(z.string()),
  locked: z.optional(z.boolean()),
  hidden: z.optional(z.boolean()),
  door: z.optional(z.boolean()),
});
export type Exit = z.infer<typeof exitSchema>;

export const roomInfoSchema = z.object({
  /** Absent for a room that cannot be mapped. */
  id: z.optional(z.string()),
  name: z.optional(z.string()),
  description: z.optional(z.string()),
  area: z.optional(z.string()),
  /** `+x` is east, `+y` north and `+z` up. */
  x: z.optional(z.number()),
  y: z.optional(z.number()),
  z: z.optional(z.number()),
  exits: z.optional(z.array(exitSchema)),
  environment: z.optional(z.string()),
});
export type RoomInfo = z.infer<typeof roomInfoSchema>;

const entitySchema = z.object({
  id: z.string(),
  name: z.string(),
  /** What a command calls it, when that is not its id. */
  keyword: z.optional(z.string()),
  shortDesc: z.optional(z.string()),
  icon: z.optional(z.string()),
  /** True for the one that the character is fighting. */
  foe: z.optional(z.boolean()),
  /** The names in `Core.Actions` that make sense for it, the usual one first. Absent when unknown. */
  actions: z.optional(z.array(z.string())),
});
export type Entity = z.infer<typeof entitySchema>;

export const roomPlayersSchema = z.object({ players: z.array(entitySchema) });
export const roomNpcsSchema = z.object({ npcs: z.array(entitySchema) });
export const roomItemsSchema = z.object({ items: z.array(entitySchema) });
