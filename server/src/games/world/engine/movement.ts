import { endConversation } from "../dialogue/conversation";
import { DIRECTIONS } from "../directions";
import { defined } from "../pack/pack";
import { playerName } from "../view/names";
import { resend } from "../view/panels";
import { describeRoom } from "../view/room";
import { prose, t, type Text } from "../view/text";
import { cancelCrafting } from "./crafting";
import { doorId, isLocked, isShut, type Way } from "./exits";
import { changed, placeChanged, redraw, sendSignal, show, showOthers } from "./notify";
import { isPresent, type Actor, type Place } from "./state";

/** Takes the actor out of a fight. A monster with no one left to fight recovers. */
export function disengage(actor: Actor): void {
  const { foe, world } = actor;
  if (!foe) return;
  actor.foe = undefined;
  redraw(actor, "npcs");
  foe.foes.delete(actor);
  if (foe.foes.size > 0 || foe.hp === 0) return;
  foe.hp = foe.def.hp;
  foe.effects.clear();
  world.busyMonsters.delete(foe);
}

export function leavePlace(actor: Actor): void {
  const { place } = actor;
  disengage(actor);
  endConversation(actor, "player");
  cancelCrafting(actor);
  actor.resting = false;
  place.actors.splice(place.actors.indexOf(actor), 1);
  place.present.delete(actor);
  placeChanged(place, "players");
}

export function enterPlace(actor: Actor, place: Place, present: boolean): void {
  actor.place = place;
  actor.arrivedAt = actor.world.now();
  actor.character.room = place.def.id;
  place.actors.push(actor);
  if (present) place.present.add(actor);
  placeChanged(place, "players");
  changed(actor, "room", "players", "npcs", "ground", "recipes");
}

export function showRoom(actor: Actor): void {
  show(actor, describeRoom(actor));
  sendSignal(actor, actor.place.def.send);
}

export function relocate(actor: Actor, roomId: string, leaves: Text, arrives: Text): void {
  const present = isPresent(actor);
  showOthers(actor, t`${playerName(actor)} ${leaves}.`);
  leavePlace(actor);
  actor.cameFrom = actor.place.def.id;
  enterPlace(actor, defined(actor.world.places, roomId), present);
  showOthers(actor, t`${playerName(actor)} ${arrives}.`);
  // A client may empty its lists on each new room, so they follow even when they are the same.
  resend(actor, ["Room.Info", "Room.Players", "Room.NPCs", "Room.Items"]);
  showRoom(actor);
}

export function unlock(actor: Actor, way: Way): void {
  actor.character.unlocked.add(way.id);
  show(actor, `You unlock the ${way.door}.`);
  changed(actor, "room");
}

export function openDoor(actor: Actor, way: Way): void {
  if (isLocked(actor, way)) unlock(actor, way);
  if (!isShut(actor, way)) return;
  actor.world.openDoors.add(doorId(actor, way));
  show(actor, `You open the ${way.door}.`);
  showOthers(actor, t`${playerName(actor)} opens the ${way.door ?? "door"}.`);
}

function arrival(way: Way): string {
  const from = DIRECTIONS.get(way.name)?.opposite;
  if (way.portal) return "steps out of thin air";
  if (from === "up" || from === "down") return `arrives from ${from === "up" ? "above" : "below"}`;
  return from ? `arrives from the ${from}` : "arrives";
}

/** Goes a way that has no obstacle, opening its door. */
export function walk(actor: Actor, way: Way, verb = "goes"): void {
  openDoor(actor, way);
  if (way.travel) show(actor, prose(way.travel));
  const heading = DIRECTIONS.has(way.name) ? way.name : `by way of the ${way.name}`;
  relocate(actor, way.to, `${verb} ${heading}`, arrival(way));
}

export function sendHome(actor: Actor, leaves: Text, arrives: Text): void {
  const { respawn, start } = actor.world.pack.manifest;
  relocate(actor, respawn ?? start, leaves, arrives);
}
