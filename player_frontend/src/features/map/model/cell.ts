import type { CompassDirection } from "@maid/shared/protocol";
import { isCompass } from "../../../components/directions";

/** A place on an area's grid: `+x` is east, `+y` north and `+z` up. */
export interface Cell {
  x: number;
  y: number;
  z: number;
}

const COMPASS: Record<CompassDirection, Cell & { short: string; opposite: CompassDirection }> = {
  north: { x: 0, y: 1, z: 0, short: "n", opposite: "south" },
  northeast: { x: 1, y: 1, z: 0, short: "ne", opposite: "southwest" },
  east: { x: 1, y: 0, z: 0, short: "e", opposite: "west" },
  southeast: { x: 1, y: -1, z: 0, short: "se", opposite: "northwest" },
  south: { x: 0, y: -1, z: 0, short: "s", opposite: "north" },
  southwest: { x: -1, y: -1, z: 0, short: "sw", opposite: "northeast" },
  west: { x: -1, y: 0, z: 0, short: "w", opposite: "east" },
  northwest: { x: -1, y: 1, z: 0, short: "nw", opposite: "southeast" },
  up: { x: 0, y: 0, z: 1, short: "u", opposite: "down" },
  down: { x: 0, y: 0, z: -1, short: "d", opposite: "up" },
};

/** Undefined for a named exit. */
export function compassOf(direction: string): (typeof COMPASS)[CompassDirection] | undefined {
  return isCompass(direction) ? COMPASS[direction] : undefined;
}

export function cellKey({ x, y, z }: Cell): string {
  return `${x},${y},${z}`;
}

export function shifted(cell: Cell, by: Cell, times = 1): Cell {
  return { x: cell.x + by.x * times, y: cell.y + by.y * times, z: cell.z + by.z * times };
}
