import { playerName } from "../view/names";
import { link, t, type Text } from "../view/text";
import { ignores } from "./chat";
import { knownWays, obstacle, type Way } from "./exits";
import { walk } from "./movement";
import { show } from "./notify";
import { isPresent, type Actor } from "./state";

export function stopFollowing(follower: Actor): void {
  const { leaders } = follower.world;
  const leader = leaders.get(follower);
  if (!leader) return;
  leaders.delete(follower);
  show(follower, t`You stop following ${playerName(leader)}.`);
  if (!ignores(leader, follower)) show(leader, t`${playerName(follower)} stops following you.`);
}

/** For one who leaves the world. */
export function partCompany(actor: Actor): void {
  for (const [follower, leader] of actor.world.leaders) {
    if (follower === actor || leader === actor) stopFollowing(follower);
  }
}

/** Why a follower cannot come along, or undefined when they can. */
function hindrance(follower: Actor, way: Way): Text | undefined {
  if (!isPresent(follower)) return "You are away.";
  if (follower.foe) return "You are in a fight.";
  const isKnown = knownWays(follower).some(({ id }) => id === way.id);
  return isKnown ? obstacle(follower, way) : t`Try ${link("search")}.`;
}

/** Goes a way with those here who follow, and those who follow them. */
export function lead(actor: Actor, way: Way): void {
  const { place, world } = actor;
  // A set, since players may follow each other in a ring.
  const party = new Set([actor]);
  for (const member of party) {
    walk(member, way);
    for (const [follower, leader] of world.leaders) {
      if (leader !== member || follower.place !== place || party.has(follower)) continue;
      if (ignores(leader, follower)) continue;
      const why = hindrance(follower, way);
      if (why) show(follower, t`You cannot follow ${playerName(leader)}. ${why}`);
      else party.add(follower);
    }
  }
}
