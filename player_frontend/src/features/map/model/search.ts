import { fold, matcherFor } from "../../../lib/fold";
import type { Atlas } from "./atlas";
import type { MapRoom } from "./room";

export interface Found {
  room: MapRoom;
  /** Undefined when no way there is known. */
  steps: number | undefined;
}

const folded = new WeakMap<MapRoom, { name: string; whole: string }>();

function searchTextOf(room: MapRoom): { name: string; whole: string } {
  const text = folded.get(room) ?? {
    name: fold(room.name),
    whole: fold(`${room.name} ${room.area}`),
  };
  folded.set(room, text);
  return text;
}

/** An exact name first, then other names, then rooms that match by their area; the nearest of each first. */
export function findRooms(
  atlas: Atlas,
  query: string,
  distances: ReadonlyMap<string, number>,
): Found[] {
  const matches = matcherFor(query);
  const exact = fold(query.trim());
  const found: (Found & { rank: number })[] = [];
  for (const room of atlas.rooms.values()) {
    const { name, whole } = searchTextOf(room);
    if (!matches(whole)) continue;
    const rank = Number(name !== exact) + Number(!matches(name));
    found.push({ room, rank, steps: distances.get(room.id) });
  }
  const far = Number.MAX_SAFE_INTEGER;
  return found.sort((a, b) => a.rank - b.rank || (a.steps ?? far) - (b.steps ?? far));
}
