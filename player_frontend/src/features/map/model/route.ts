import type { Exit } from "@maid/shared/protocol";
import type { Atlas } from "./atlas";

export interface Destination {
  roomId: string;
  /** A last step out of that room, to somewhere not yet visited. */
  beyond?: Exit;
}

/** The last step of the shortest way to each room, and none for the start. */
type Trail = Map<string, { from: string; exit: Exit } | undefined>;

/** Searches outwards until it reaches the goal, following exits only the way they go. */
function explore(
  atlas: Atlas,
  start: string,
  goal: string,
  mayPass: (exit: Exit) => boolean,
): Trail {
  const trail: Trail = new Map([[start, undefined]]);
  // A map's iterator visits what is added on the way, which makes it the queue.
  for (const from of trail.keys()) {
    if (from === goal) break;
    for (const exit of atlas.get(from)?.exits ?? []) {
      const { target } = exit;
      if (target !== undefined && !trail.has(target) && mayPass(exit))
        trail.set(target, { from, exit });
    }
  }
  return trail;
}

/** A door that was locked is tried only when there is no other way: it may have been opened since. */
const POLICIES = [({ locked }: Exit): boolean => !locked, (): boolean => true];

/** The exits to take, or undefined when no way is known. */
export function findRoute(
  atlas: Atlas,
  start: string,
  { roomId, beyond }: Destination,
): Exit[] | undefined {
  for (const mayPass of POLICIES) {
    const trail = explore(atlas, start, roomId, mayPass);
    if (!trail.has(roomId)) continue;
    const route = beyond ? [beyond] : [];
    for (let by = trail.get(roomId); by; by = trail.get(by.from)) route.push(by.exit);
    return route.reverse();
  }
  return undefined;
}

/** The fewest steps to each room, locked doors or not. */
export function distancesFrom(atlas: Atlas, start: string): Map<string, number> {
  const distances = new Map([[start, 0]]);
  distances.forEach((steps, id) => {
    for (const { target } of atlas.get(id)?.exits ?? []) {
      if (target !== undefined && !distances.has(target)) distances.set(target, steps + 1);
    }
  });
  return distances;
}
