import { DIRECTIONS, expandDirection } from "../directions";
import { ignores } from "../engine/chat";
import { allWays, doorId, isLocked, isShut, knownWays, obstacle, type Way } from "../engine/exits";
import { lead, stopFollowing } from "../engine/following";
import { held } from "../engine/inventory";
import { openDoor, sendHome, unlock } from "../engine/movement";
import { changed, Refusal, show, showOthers } from "../engine/notify";
import type { Actor } from "../engine/state";
import { defined, type RoomDef } from "../pack/pack";
import { playerName } from "../view/names";
import { link, listed, prose, t } from "../view/text";
import type { Command } from "./command";
import { findBy, findPlayerHere, quoted, refuse } from "./targets";

export function findWay(actor: Actor, typed: string): Way | undefined {
  const name = expandDirection(typed.toLowerCase());
  return knownWays(actor).find((way) => way.name === name);
}

function mustBeFree(actor: Actor, way: Way): void {
  const why = obstacle(actor, way);
  if (why) throw new Refusal(why);
}

export function go(actor: Actor, typed: string): void {
  if (actor.foe) throw new Refusal(t`You cannot stroll out of a fight. Try ${link("flee")}.`);
  const name = typed.replace(/^(to )?(the )?/i, "");
  const beyond = ({ to }: Way): RoomDef => defined(actor.world.pack.rooms, to);
  const isCompass = DIRECTIONS.has(expandDirection(name.toLowerCase()));
  const way =
    findWay(actor, name) ?? (isCompass ? undefined : findBy(knownWays(actor), name, beyond));
  if (!way) {
    const ways = knownWays(actor).map(({ name }) => link(name));
    const exits = ways.length > 0 ? t`Exits: ${listed(ways)}.` : t`Try ${link("recall")}.`;
    throw new Refusal(t`You cannot go that way. ${exits}`);
  }
  mustBeFree(actor, way);
  lead(actor, way);
}

function follow(actor: Actor, name: string): void {
  const { leaders } = actor.world;
  const leader = /^(me|self)?$/i.test(name) ? actor : findPlayerHere(actor, name);
  if (!leader) refuse(`There is no player called ${quoted(name)} here.`);
  if (leader === actor && !leaders.has(actor)) refuse("You are following no one.");
  if (leaders.get(actor) === leader) refuse(`You are already following ${leader.name}.`);
  stopFollowing(actor);
  if (leader === actor) return;
  leaders.set(actor, leader);
  show(actor, t`You follow ${playerName(leader)}, until you ${link("follow me")}.`);
  if (!ignores(leader, actor)) show(leader, t`${playerName(actor)} follows you.`);
}

function findDoor(actor: Actor, typed: string): Way {
  const doors = knownWays(actor).filter(({ door }) => door);
  const named = (way: Way): { id: string; name: string } => ({
    id: way.name,
    name: `${way.door} door`,
  });
  const door = findBy(doors, expandDirection(typed.toLowerCase()), named);
  return door ?? refuse(`There is no door ${quoted(typed)} here.`);
}

export const movingCommands: Command[] = [
  {
    name: "go",
    aliases: ["enter", "climb", "walk"],
    group: "Moving",
    takes: "EXIT",
    help: "Takes an exit. Its name alone will do, or n, ne, e, se, s, sw, w, nw, u or d.",
    run: go,
  },
  {
    name: "follow",
    group: "Moving",
    takes: "[PLAYER]",
    help: "Walks wherever another player does. With no name, it stops. No one follows a player who ignores them.",
    run: follow,
  },
  {
    name: "open",
    group: "Moving",
    takes: "DOOR",
    help: "Opens a door. Walking through does that too.",
    run(actor: Actor, rest: string): void {
      const way = findDoor(actor, rest);
      mustBeFree(actor, way);
      if (!isShut(actor, way) && !isLocked(actor, way)) refuse(`The ${way.door} is already open.`);
      openDoor(actor, way);
    },
  },
  {
    name: "close",
    aliases: ["shut"],
    group: "Moving",
    takes: "DOOR",
    help: "Closes a door.",
    run(actor: Actor, rest: string): void {
      const way = findDoor(actor, rest);
      if (isShut(actor, way)) refuse(`The ${way.door} is already closed.`);
      actor.world.openDoors.delete(doorId(actor, way));
      show(actor, `You close the ${way.door}.`);
      showOthers(actor, t`${playerName(actor)} closes the ${way.door ?? "door"}.`);
    },
  },
  {
    name: "unlock",
    group: "Moving",
    takes: "DOOR",
    help: "Unlocks a door for good, if you have its key. Walking through does that too.",
    run(actor: Actor, rest: string): void {
      const way = findDoor(actor, rest);
      if (!way.key || !isLocked(actor, way)) refuse(`The ${way.door} is not locked.`);
      if (held(actor, way.key) === 0) mustBeFree(actor, way);
      unlock(actor, way);
    },
  },
  {
    name: "search",
    group: "Moving",
    help: "Looks for hidden ways out.",
    peaceful: true,
    run(actor: Actor): void {
      const { found } = actor.character;
      const secrets = allWays(actor).filter(({ hidden, id }) => hidden && !found.has(id));
      if (secrets.length === 0) refuse("You search, and find nothing new.");
      for (const { id, name, hidden = "" } of secrets) {
        found.add(id);
        show(actor, t`${prose(hidden)} You have found a way: ${link(name)}.`);
      }
      changed(actor, "room");
    },
  },
  {
    name: "recall",
    aliases: ["home"],
    group: "Moving",
    help: "Takes you back to safety, from anywhere but a fight.",
    peaceful: true,
    run(actor: Actor): void {
      show(actor, "You think of home, and your feet do the rest.");
      sendHome(actor, "heads for home", "comes home");
    },
  },
];
