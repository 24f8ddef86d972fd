import { Area } from "./area";
import { shifted, type Cell } from "./cell";
import type { MapRoom } from "./room";

/** Every room that one character has visited. */
export class Atlas {
  readonly rooms = new Map<string, MapRoom>();
  readonly areas = new Map<string, Area>();
  /** The ids of the rooms that have an exit to a room, by its id. It may list a few too many. */
  private readonly entrances = new Map<string, Set<string>>();
  private readonly changed = new Set<MapRoom>();

  get(id: string | undefined): MapRoom | undefined {
    return id === undefined ? undefined : this.rooms.get(id);
  }

  roomsLeadingTo(id: string): MapRoom[] {
    return [...(this.entrances.get(id) ?? [])].flatMap((from) => this.get(from) ?? []);
  }

  /** Adds a room, in place of any with its id. */
  put(room: MapRoom): void {
    this.remove(room.id);
    const area = this.areas.get(room.area) ?? new Area();
    this.areas.set(room.area, area);
    area.add(room);
    this.rooms.set(room.id, room);
    this.changed.add(room);
    for (const { target } of room.exits) {
      if (target === undefined) continue;
      this.entrances.set(target, (this.entrances.get(target) ?? new Set<string>()).add(room.id));
    }
  }

  remove(id: string): void {
    const room = this.rooms.get(id);
    if (!room) return;
    this.rooms.delete(id);
    this.changed.delete(room);
    const area = this.areas.get(room.area);
    area?.remove(room);
    if (area?.size === 0) this.areas.delete(room.area);
  }

  /** All at once, so that none is in another's way. */
  shift(rooms: readonly MapRoom[], by: Cell, island?: string): void {
    for (const { id } of rooms) this.remove(id);
    for (const room of rooms)
      this.put({ ...room, ...shifted(room, by), island: island ?? room.island });
  }

  /** The rooms that have changed since this was last called. */
  takeChanges(): MapRoom[] {
    const rooms = [...this.changed];
    this.changed.clear();
    return rooms;
  }

  clear(): void {
    for (const held of [this.rooms, this.areas, this.entrances, this.changed]) held.clear();
  }
}
