import { cellKey, type Cell } from "./cell";
import type { MapRoom } from "./room";

/** One area's grid, on which no two rooms share a cell. */
export class Area {
  /** No room lies further east. */
  eastEdge = 0;
  private readonly cells = new Map<string, MapRoom>();
  private readonly roomsOnLevel = new Map<number, number>();

  get size(): number {
    return this.cells.size;
  }

  rooms(): MapRoom[] {
    return [...this.cells.values()];
  }

  /** Lowest first. */
  levels(): number[] {
    return [...this.roomsOnLevel.keys()].sort((a, b) => a - b);
  }

  at(cell: Cell): MapRoom | undefined {
    return this.cells.get(cellKey(cell));
  }

  /** A room whose cell is taken is moved to the nearest that is free. */
  add(room: MapRoom): void {
    Object.assign(room, this.nearestFree(room));
    this.cells.set(cellKey(room), room);
    this.roomsOnLevel.set(room.z, (this.roomsOnLevel.get(room.z) ?? 0) + 1);
    this.eastEdge = Math.max(this.eastEdge, room.x);
  }

  remove(room: MapRoom): void {
    this.cells.delete(cellKey(room));
    const left = (this.roomsOnLevel.get(room.z) ?? 0) - 1;
    if (left > 0) this.roomsOnLevel.set(room.z, left);
    else this.roomsOnLevel.delete(room.z);
  }

  private nearestFree({ x, y, z }: Cell): Cell {
    for (let ring = 0; ; ring++) {
      // Corners first: a room put there is least likely to be in the way of a later exit.
      for (let along = ring; along >= (ring === 0 ? 0 : 1 - ring); along--) {
        const free = [
          { x: x + ring, y: y + along, z },
          { x: x - along, y: y + ring, z },
          { x: x - ring, y: y - along, z },
          { x: x + along, y: y - ring, z },
        ].find((cell) => !this.at(cell));
        if (free) return free;
      }
    }
  }
}
