import type { Exit } from "@maid/shared/protocol";
import * as z from "zod/mini";
import { create } from "zustand";
import { createPanelMemory } from "../../stores/panel-memory";
import { Atlas } from "./model/atlas";
import type { MapRoom } from "./model/room";

export interface MapState {
  /** It changes in place, being too large to copy at each step, and `revision` then rises. */
  atlas: Atlas;
  revision: number;
  /** The last room of the map that the player was in. */
  anchor: MapRoom | undefined;
  /** Whether they are still there, and not somewhere that cannot be mapped. */
  located: boolean;
  walk: { name: string; remaining: readonly Exit[] } | undefined;
}

export const useMapStore = create<MapState>(() => ({
  atlas: new Atlas(),
  revision: 0,
  anchor: undefined,
  located: false,
  walk: undefined,
}));

export const ZOOM = { least: 0.4, most: 2.5, step: 1.25, forTouch: 1.5 };

const focusSchema = z.object({ area: z.string(), x: z.number(), y: z.number(), z: z.number() });

/** What lies at the middle of the view. */
export type Focus = z.infer<typeof focusSchema>;

export const useMapMemory = createPanelMemory(
  "map",
  z.object({
    zoom: z.number().check(z.gte(ZOOM.least), z.lte(ZOOM.most)),
    /** Absent while the view follows the player. */
    focus: z.optional(focusSchema),
    /** Absent until the player chooses, when it follows screen-reader mode. */
    asText: z.optional(z.boolean()),
    legend: z.boolean(),
  }),
  { zoom: 1.1, legend: false },
);

export function zoomBy(factor: number): void {
  useMapMemory.setState(({ zoom }) => ({
    zoom: Math.min(ZOOM.most, Math.max(ZOOM.least, zoom * factor)),
  }));
}

export function lookAt({ area, x, y, z }: Focus): void {
  useMapMemory.setState({ focus: { area, x, y, z } });
}

export function followPlayer(): void {
  useMapMemory.setState({ focus: undefined });
}

/** In cells, east and north. */
export function panBy(east: number, north: number): void {
  const from = useMapMemory.getState().focus ?? useMapStore.getState().anchor;
  if (from) lookAt({ ...from, x: from.x + east, y: from.y + north });
}
