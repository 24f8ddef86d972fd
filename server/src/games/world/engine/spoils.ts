import { defined } from "../pack/pack";
import { itemName, monsterSubject } from "../view/names";
import { capitalised, counted, listed, prose, render, styled, t, type Text } from "../view/text";
import { gainExperience } from "./experience";
import { addTo, canCarry, held, isBound } from "./inventory";
import { disengage } from "./movement";
import { changed, onlookers, placeChanged, show } from "./notify";
import { noteDeed, noteFind, wanting } from "./quests";
import { litter } from "./ground";
import type { Actor, Monster, World } from "./state";

/** A key drops until it is held, and a quest item only while a quest wants it. */
function canDrop(actor: Actor, id: string): boolean {
  const item = defined(actor.world.pack.items, id);
  if (!isBound(item)) return true;
  return item.type === "key" ? held(actor, id) === 0 : wanting(actor, "collect", id).length > 0;
}

/** Everyone in a fight gets the whole reward, so that help is always welcome. */
function reward(actor: Actor, { def }: Monster): void {
  const { world, character } = actor;
  const gains: Text[] = [`${def.xp} experience`];
  if (def.coins > 0) gains.push(counted(def.coins, "coin"));
  character.coins += def.coins;
  const found: string[] = [];
  const left: Text[] = [];
  for (const [id, chance] of def.loot) {
    if (!canDrop(actor, id) || world.random() >= chance) continue;
    const item = defined(world.pack.items, id);
    if (canCarry(actor, { item, count: 1 })) {
      addTo(character.items, id, 1);
      gains.push(itemName(item));
      found.push(id);
    } else {
      litter(actor, id, 1);
      left.push(itemName(item));
    }
  }
  changed(actor);
  show(actor, t`You gain ${listed(gains)}.`);
  if (left.length > 0) show(actor, t`You can carry no more, and leave ${listed(left)} here.`);
  noteDeed(actor, "kill", def.id);
  for (const id of found) noteFind(actor, id, 1);
  gainExperience(actor, def.xp);
}

export function defeat(world: World, monster: Monster): void {
  const victors = [...monster.foes];
  const { def, place } = monster;
  monster.dueAt = world.now() + def.respawn * 1000;
  monster.effects.clear();
  const news = [
    t`${monsterSubject(monster)} is defeated.`,
    def.defeat ? [" ", prose(def.defeat)] : "",
  ];
  for (const actor of new Set([...victors, ...onlookers(place)])) show(actor, news, "combat");
  for (const actor of victors) {
    disengage(actor);
    // A moment to draw breath before the next monster in the room takes an interest.
    actor.arrivedAt = world.now();
    reward(actor, monster);
  }
  placeChanged(place, "npcs");
}

export function respawn(world: World, monster: Monster): void {
  monster.hp = monster.def.hp;
  world.busyMonsters.delete(monster);
  const { text } = render(t`${styled("foe", capitalised(monster.def.name))} turns up.`);
  for (const actor of onlookers(monster.place)) {
    actor.output.text(text);
    actor.arrivedAt = world.now();
  }
  placeChanged(monster.place, "npcs");
}
