import type { Cell } from "../model/cell";

/** In the drawing's units, which are pixels at a zoom of 1. */
export const CELL = 40;
export const ROOM = 20;

export type Point = readonly [x: number, y: number];

export function centreOf({ x, y }: Pick<Cell, "x" | "y">): Point {
  return [x * CELL, -y * CELL];
}

/** The point that far along the line from `from` towards `to`, and that far to one side of it. */
export function towards(from: Point, to: Point, along: number, aside = 0): Point {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy) || 1;
  return [
    from[0] + (dx * along - dy * aside) / length,
    from[1] + (dy * along + dx * aside) / length,
  ];
}

/** From the middle of a room to its edge, on the line to another. */
function toEdge(from: Point, to: Point): number {
  const [dx, dy] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  return ((ROOM / 2) * Math.hypot(dx, dy)) / (Math.max(dx, dy) || 1);
}

export function line(...points: Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

/** A bar across a passage, half a cell out from the room. */
export function doorBar(from: Point, to: Point): string {
  const along = toEdge(from, to) * (CELL / ROOM);
  return line(towards(from, to, along, -5), towards(from, to, along, 5));
}

export function arrowhead(from: Point, to: Point): string {
  const tip = toEdge(from, to) + 2;
  return `${line(towards(to, from, tip), towards(to, from, tip + 8, -4.5), towards(to, from, tip + 8, 4.5))}Z`;
}

/** A small triangle beside a room: at its top and pointing up, or at its foot and pointing down. */
export function stairMark([x, y]: Point, rise: number): string {
  const [left, base] = [x + ROOM / 2 + 2, y - rise * 5];
  return `${line([left, base], [left + 7, base], [left + 3.5, base - rise * 6])}Z`;
}
