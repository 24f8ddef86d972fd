import type { ExitDef } from "../pack/pack";
import { prose, t, type Text } from "../view/text";
import { held } from "./inventory";
import type { Actor } from "./state";

export interface Way extends ExitDef {
  name: string;
  /** As a character's `found` and `unlocked` know it. */
  id: string;
}

export function allWays({ place: { def } }: Actor): Way[] {
  return [...def.exits].map(([name, exit]) => ({ ...exit, name, id: `${def.id}/${name}` }));
}

export function knownWays(actor: Actor): Way[] {
  return allWays(actor).filter((way) => !way.hidden || actor.character.found.has(way.id));
}

/** The same from both sides. */
export function doorId(actor: Actor, way: Way): string {
  return [actor.place.def.id, way.to].sort().join("|");
}

export function isShut(actor: Actor, way: Way): boolean {
  return way.door !== undefined && !actor.world.openDoors.has(doorId(actor, way));
}

/** Each player must find the key for themselves, whoever else has been through. */
export function isLocked(actor: Actor, way: Way): boolean {
  return way.key !== undefined && !actor.character.unlocked.has(way.id);
}

/** Why the actor cannot go this way, or undefined when they can. */
export function obstacle(actor: Actor, way: Way): Text | undefined {
  if (way.after && !actor.character.quests.get(way.after)?.done) {
    return prose(way.refusal ?? "That way is not open to you yet.");
  }
  if (way.key && isLocked(actor, way) && held(actor, way.key) === 0) {
    return t`The ${way.door ?? "way"} is locked. ${prose(way.refusal ?? "You need its key.")}`;
  }
  return undefined;
}
