import { fold, matcherFor } from "../../../lib/fold";
import type { Atlas } from "./atlas";
import type { MapRoom } from "./room";

const MOST_LISTED = 30;

interface Match {
  room: MapRoom;
  /** Undefined when no way there is known. */
  steps: number | undefined;
  /** Lower is better. */
  score: number;
}

export interface Found {
  best: Match[];
  total: number;
}

/**
 * An exact name first, then other names, then rooms that match by their area; the nearest of each
 * first. One letter can match the whole map, so only the best few are ever kept in order.
 */
export function findRooms(
  atlas: Atlas,
  query: string,
  distances: ReadonlyMap<string, number>,
): Found {
  const matches = matcherFor(query);
  const exact = fold(query.trim());
  const unreachable = atlas.rooms.size;
  const best: Match[] = [];
  let total = 0;
  for (const room of atlas.rooms.values()) {
    const name = fold(room.name);
    const byName = matches(name);
    if (!byName && !matches(`${name} ${fold(room.area)}`)) continue;
    total++;
    const steps = distances.get(room.id);
    const rank = Number(name !== exact) + Number(!byName);
    const score = rank * (unreachable + 1) + (steps ?? unreachable);
    const place = best.findLastIndex((other) => other.score <= score) + 1;
    if (place === MOST_LISTED) continue;
    best.splice(place, 0, { room, steps, score });
    best.splice(MOST_LISTED);
  }
  return { best, total };
}
