import type { Exit } from "@maid/shared/protocol";
import type { Atlas } from "../model/atlas";
import { cellKey, compassOf, shifted, type Cell } from "../model/cell";
import { isOneWay, type MapRoom } from "../model/room";
import type { Destination } from "../model/route";
import { arrowhead, CELL, centreOf, doorBar, line, stairMark, towards } from "./shapes";

/** A part of one level of one area: the cell in the middle, and how many lie to each side. */
export interface Window extends Cell {
  area: string;
  columns: number;
  rows: number;
}

/** What is drawn in a cell, and where a click on it walks. */
export type Spot = { cell: Cell; destination: Destination } & (
  { kind: "room" | "elsewhere"; room: MapRoom } | { kind: "fog" }
);

export type Stroke = "passage" | "unusual" | "faint" | "arrow" | "stair" | "door" | "locked";

export interface Scene {
  /** By `cellKey`. */
  spots: Map<string, Spot>;
  /** One SVG path for all the marks of each kind, which is far cheaper than an element for each. */
  strokes: Map<Stroke, string>;
}

class SceneBuilder implements Scene {
  readonly spots = new Map<string, Spot>();
  readonly strokes = new Map<Stroke, string>();

  constructor(private readonly atlas: Atlas) {}

  addRoom(room: MapRoom): void {
    this.spots.set(cellKey(room), {
      kind: "room",
      cell: room,
      room,
      destination: { roomId: room.id },
    });
    for (const exit of room.exits) this.addExit(room, exit);
  }

  private addExit(room: MapRoom, exit: Exit): void {
    const step = compassOf(exit.direction);
    const to = this.atlas.get(exit.target);
    if (step?.z) this.draw("stair", stairMark(centreOf(room), step.z));
    else if (to && to !== room && to.area === room.area && to.z === room.z)
      this.addPassage(room, exit, to);
    else if (step && to !== room) this.addWayOut(room, exit, shifted(room, step), to);
  }

  private addPassage(room: MapRoom, exit: Exit, to: MapRoom): void {
    const [start, end] = [centreOf(room), centreOf(to)];
    const step = compassOf(exit.direction);
    const isTrue = step?.x === Math.sign(to.x - room.x) && step.y === Math.sign(to.y - room.y);
    // One that does not run the way it is named still leaves the room by its own side.
    const bend =
      step && !isTrue ? towards(start, centreOf(shifted(room, step)), CELL / 2) : undefined;
    this.draw(
      isTrue && !exit.hidden ? "passage" : "unusual",
      line(start, ...(bend ? [bend] : []), end),
    );
    if (isOneWay(room, to)) this.draw("arrow", arrowhead(bend ?? start, end));
    this.addDoor(room, exit, step ? shifted(room, step) : to);
  }

  /** To a room that is unexplored, or is in another area or on another level. */
  private addWayOut(room: MapRoom, exit: Exit, cell: Cell, to: MapRoom | undefined): void {
    const [start, end] = [centreOf(room), centreOf(cell)];
    const isFree = !this.atlas.areas.get(room.area)?.at(cell);
    this.draw(to ? "passage" : "faint", line(start, isFree ? end : towards(start, end, CELL / 2)));
    this.addDoor(room, exit, cell);
    if (!isFree || this.spots.has(cellKey(cell))) return;
    this.spots.set(
      cellKey(cell),
      to
        ? { kind: "elsewhere", cell, room: to, destination: { roomId: to.id } }
        : { kind: "fog", cell, destination: { roomId: room.id, beyond: exit } },
    );
  }

  private addDoor(room: MapRoom, { door, locked }: Exit, beyond: Cell): void {
    if (door || locked)
      this.draw(locked ? "locked" : "door", doorBar(centreOf(room), centreOf(beyond)));
  }

  private draw(stroke: Stroke, path: string): void {
    this.strokes.set(stroke, (this.strokes.get(stroke) ?? "") + path);
  }
}

/** It looks up each cell of the window, so its cost does not grow with the map. */
export function buildScene(atlas: Atlas, { area: name, x, y, z, columns, rows }: Window): Scene {
  const scene = new SceneBuilder(atlas);
  const area = atlas.areas.get(name);
  for (let north = y - rows; north <= y + rows; north++) {
    for (let east = x - columns; east <= x + columns; east++) {
      const room = area?.at({ x: east, y: north, z });
      if (room) scene.addRoom(room);
    }
  }
  return scene;
}
