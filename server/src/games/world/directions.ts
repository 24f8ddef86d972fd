import type { CompassDirection } from "@maid/shared/protocol";

export type Point = readonly [x: number, y: number, z: number];

interface Direction {
  short: string;
  opposite: CompassDirection;
  step: Point;
}

export const DIRECTIONS: ReadonlyMap<string, Direction> = new Map<CompassDirection, Direction>([
  ["north", { short: "n", opposite: "south", step: [0, 1, 0] }],
  ["northeast", { short: "ne", opposite: "southwest", step: [1, 1, 0] }],
  ["east", { short: "e", opposite: "west", step: [1, 0, 0] }],
  ["southeast", { short: "se", opposite: "northwest", step: [1, -1, 0] }],
  ["south", { short: "s", opposite: "north", step: [0, -1, 0] }],
  ["southwest", { short: "sw", opposite: "northeast", step: [-1, -1, 0] }],
  ["west", { short: "w", opposite: "east", step: [-1, 0, 0] }],
  ["northwest", { short: "nw", opposite: "southeast", step: [-1, 1, 0] }],
  ["up", { short: "u", opposite: "down", step: [0, 0, 1] }],
  ["down", { short: "d", opposite: "up", step: [0, 0, -1] }],
]);

const BY_SHORT_NAME = new Map([...DIRECTIONS].map(([name, { short }]) => [short, name]));

/** `ne` becomes `northeast`; any other word stays as it is. */
export function expandDirection(word: string): string {
  return BY_SHORT_NAME.get(word) ?? word;
}
