import * as z from "zod/mini";
import { defineSetting } from "../../../stores/settings-store";

const share = z.number().check(z.gte(0), z.lte(1));
const placeSchema = z.object({ x: share, y: share });

/** How far across and down the terminal, so that it holds when the phone turns. */
export type Place = z.infer<typeof placeSchema>;

export const CORNERS = {
  topLeft: { x: 0, y: 0 },
  topRight: { x: 1, y: 0 },
  bottomLeft: { x: 0, y: 1 },
  bottomRight: { x: 1, y: 1 },
} satisfies Record<string, Place>;

export const dpadEnabled = defineSetting("dpadEnabled", z.boolean(), true);

/** At first it is in reach of the right thumb, but above the newest lines. */
export const dpadPlace = defineSetting("dpadPlace", placeSchema, { x: 1, y: 0.2 });
