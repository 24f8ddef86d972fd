import * as z from "zod/mini";
import { defineSetting } from "../../../stores/settings-store";

const share = z.number().check(z.gte(0), z.lte(1));
const placeSchema = z.object({ x: share, y: share, docked: z.optional(z.boolean()) });

/**
 * How far across and down the terminal, so that it holds when the phone turns. A docked pad is
 * under the input, on the side that `x` is nearer to.
 */
export type Place = z.infer<typeof placeSchema>;

export const PLACES = {
  dockLeft: { x: 0, y: 1, docked: true },
  dockRight: { x: 1, y: 1, docked: true },
  topLeft: { x: 0, y: 0 },
  topRight: { x: 1, y: 0 },
  bottomLeft: { x: 0, y: 1 },
  bottomRight: { x: 1, y: 1 },
} satisfies Record<string, Place>;

export const dpadEnabled = defineSetting("dpadEnabled", z.boolean(), true);

/** At first it is under the right thumb, and hides no text. */
export const dpadPlace = defineSetting<Place>("dpadPlace", placeSchema, PLACES.dockRight);
