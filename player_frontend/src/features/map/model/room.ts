import * as z from "zod/mini";

const flag = z.optional(z.boolean());

export const mapRoomSchema = z.object({
  id: z.string(),
  name: z.string(),
  area: z.string(),
  environment: z.string(),
  x: z.int(),
  y: z.int(),
  z: z.int(),
  /** The cell that the game asked for, as `cellKey` spells it. */
  given: z.optional(z.string()),
  /** Shared by rooms that were laid out from one another, and so must move together. */
  island: z.string(),
  exits: z.array(
    z.object({
      direction: z.string(),
      target: z.optional(z.string()),
      locked: flag,
      hidden: flag,
      door: flag,
    }),
  ),
});
export type MapRoom = z.infer<typeof mapRoomSchema>;

/** Whether it is known that no exit leads back. */
export function isOneWay(from: MapRoom, to: MapRoom): boolean {
  return to.exits.every(({ target }) => target !== undefined && target !== from.id);
}
