import { nameKey } from "../../../name-key";
import type { GameOutput, Player } from "../../game";
import { defined, definedOrFirst, type Pack, type RoomDef } from "../pack/pack";
import { playerName } from "../view/names";
import { ALL_PANELS } from "../view/panels";
import { lines, link, prose, styled, t } from "../view/text";
import type { Character } from "./character";
import { expireEffects } from "./effects";
import { partCompany } from "./following";
import { addTo, slotsFor, stacksIn, takeFrom, unequip } from "./inventory";
import { enterPlace, leavePlace, showRoom } from "./movement";
import { placeChanged, redraw, show, showOthers } from "./notify";
import { settle } from "./settle";
import {
  isPresent,
  ROUND_MS,
  type Actor,
  type Place,
  type Surroundings,
  type World,
} from "./state";
import { FULLY, restore } from "./stats";

function createPlace(pack: Pack, def: RoomDef): Place {
  const place: Place = {
    def,
    actors: [],
    present: new Set(),
    turnover: 0,
    monsters: [],
    ground: new Map(),
    sweepAt: 0,
  };
  for (const kind of def.monsters) {
    const monster = defined(pack.monsters, kind);
    const earlier = place.monsters.filter((other) => other.def === monster).length;
    place.monsters.push({
      id: earlier === 0 ? kind : `${kind}.${earlier + 1}`,
      def: monster,
      place,
      hp: monster.hp,
      effects: new Map(),
      foes: new Set(),
      round: 0,
      dueAt: 0,
    });
  }
  return place;
}

function createPlaces(pack: Pack): Map<string, Place> {
  return new Map([...pack.rooms].map(([id, def]) => [id, createPlace(pack, def)]));
}

export function createWorld(pack: Pack, surroundings: Surroundings): World {
  return {
    ...surroundings,
    pack,
    places: createPlaces(pack),
    actors: new Map(),
    busyMonsters: new Set(),
    leaders: new Map(),
    openDoors: new Set(),
    readyAt: new Map(),
    stale: new Set(),
    unsaved: new Set(),
  };
}

function newCharacter(pack: Pack, choice: Pick<Player, "class" | "race">): Character {
  const calling = definedOrFirst(pack.classes, choice.class);
  const character: Character = {
    class: calling.id,
    race: definedOrFirst(pack.races, choice.race).id,
    room: pack.manifest.start,
    level: 1,
    xp: 0,
    coins: pack.manifest.coins,
    hp: 0,
    mp: 0,
    sp: 0,
    items: new Map(pack.manifest.kit),
    equipment: new Map(),
    effects: new Map(),
    quests: new Map(),
    taken: new Map(),
    unlocked: new Set(),
    found: new Set(),
    leftChannels: new Set(),
    ignored: new Set(),
  };
  for (const { item, count } of stacksIn(pack, calling.kit)) {
    addTo(character.items, item.id, count);
    const slot = slotsFor(item).find((free) => !character.equipment.has(free));
    if (!slot) continue;
    takeFrom(character.items, item.id, 1);
    character.equipment.set(slot, item.id);
  }
  restore(pack, character, FULLY);
  return character;
}

/** Fits a character to a pack that may have changed since it was saved. It loses nothing. */
export function fitToPack(pack: Pack, character: Character): void {
  if (!pack.rooms.has(character.room)) character.room = pack.manifest.start;
  for (const [slot, id] of character.equipment) {
    const item = pack.items.get(id);
    if (!item || !slotsFor(item).includes(slot)) unequip(character, slot);
  }
  for (const id of character.effects.keys()) {
    if (!pack.effects.has(id)) character.effects.delete(id);
  }
  restore(pack, character);
}

function greet(actor: Actor, isNew: boolean): void {
  const { name, banner, welcome } = actor.world.pack.manifest;
  const art = banner?.trimEnd().split("\n") ?? [];
  const opening = isNew
    ? lines(styled("strong", `Welcome to ${name}, ${actor.name}.`), welcome && prose(welcome))
    : t`Welcome back to ${name}, ${actor.name}. See ${link("quests")} for where you left off.`;
  show(
    actor,
    lines(...(actor.screenReader ? [] : art.map((row) => styled("command", row))), opening),
  );
}

export function enterWorld(
  world: World,
  player: Player,
  output: GameOutput,
  saved?: Character,
): Actor {
  const character = saved ?? newCharacter(world.pack, player);
  fitToPack(world.pack, character);
  expireEffects(world, character.effects);
  const actor: Actor = {
    world,
    id: player.characterId,
    name: player.name,
    character,
    output,
    place: defined(world.places, character.room),
    arrivedAt: world.now(),
    screenReader: player.terminal?.screenReader ?? false,
    muted: false,
    resting: false,
    readyAt: new Map(),
    memories: new Map(),
    // Players who all came back together after a restart must not all pulse together.
    pulseAt: world.now() + world.random() * ROUND_MS,
    seenTurnover: 0,
    stale: new Set(),
    sent: new Map(),
  };
  world.actors.set(nameKey(actor.name), actor);
  settle(world, () => {
    enterPlace(actor, actor.place, true);
    showOthers(actor, t`${playerName(actor)} arrives.`);
    greet(actor, !saved);
    showRoom(actor);
    redraw(actor, ...ALL_PANELS);
  });
  return actor;
}

export function leaveWorld(actor: Actor): void {
  const { world } = actor;
  settle(world, () => {
    world.actors.delete(nameKey(actor.name));
    showOthers(actor, t`${playerName(actor)} leaves the game.`);
    partCompany(actor);
    leavePlace(actor);
    world.stale.delete(actor);
  });
}

export function setPresent(actor: Actor, present: boolean): void {
  const { place, world } = actor;
  if (present === isPresent(actor)) return;
  settle(world, () => {
    if (present) place.present.add(actor);
    else place.present.delete(actor);
    actor.arrivedAt = world.now();
    placeChanged(place, "players");
    if (present) redraw(actor, "players", "npcs", "ground", "status");
  });
}

/** Swaps the pack under the players. Fights and conversations end; what lies about stays. */
export function replacePack(world: World, pack: Pack): void {
  settle(world, () => {
    const seats = [...world.actors.values()].map((actor) => ({ actor, present: isPresent(actor) }));
    for (const { actor } of seats) leavePlace(actor);
    const before = world.places;
    world.pack = pack;
    world.places = createPlaces(pack);
    world.busyMonsters.clear();
    for (const [id, place] of world.places) {
      const { ground, sweepAt } = before.get(id) ?? place;
      Object.assign(place, { ground, sweepAt });
    }
    for (const { actor, present } of seats) {
      fitToPack(pack, actor.character);
      enterPlace(actor, defined(world.places, actor.character.room), present);
      actor.sent.clear();
      redraw(actor, ...ALL_PANELS);
    }
    for (const { actor } of seats) {
      show(actor, "The world shimmers, and settles.");
      showRoom(actor);
    }
  });
}
