import type { Exit } from "@maid/shared/protocol";
import type { Atlas } from "./atlas";

export interface Destination {
  roomId: string;
  /** A last step out of that room, to somewhere not yet visited. */
  beyond?: Exit;
}

interface Reached {
  steps: number;
  by?: { from: string; exit: Exit };
}

/** The shortest way to each visited room that can be reached, following exits only the way they go. */
function explore(
  atlas: Atlas,
  start: string,
  mayPass: (exit: Exit) => boolean,
): Map<string, Reached> {
  const reached = new Map<string, Reached>([[start, { steps: 0 }]]);
  // A map's iterator visits what is added on the way, which makes it the queue.
  for (const [from, { steps }] of reached) {
    for (const exit of atlas.get(from)?.exits ?? []) {
      const next = atlas.get(exit.target);
      if (next && !reached.has(next.id) && mayPass(exit)) {
        reached.set(next.id, { steps: steps + 1, by: { from, exit } });
      }
    }
  }
  return reached;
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
    const reached = explore(atlas, start, mayPass);
    if (!reached.has(roomId)) continue;
    const route = beyond ? [beyond] : [];
    for (let by = reached.get(roomId)?.by; by; by = reached.get(by.from)?.by) route.push(by.exit);
    return route.reverse();
  }
  return undefined;
}

/** How many steps `findRoute` would take to each room. */
export function distancesFrom(atlas: Atlas, start: string): Map<string, number> {
  const distances = new Map<string, number>();
  for (const mayPass of POLICIES.toReversed()) {
    for (const [id, { steps }] of explore(atlas, start, mayPass)) distances.set(id, steps);
  }
  return distances;
}
