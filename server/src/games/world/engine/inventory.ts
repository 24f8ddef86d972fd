import type { EquipmentSlot } from "@maid/shared/protocol";
import { EQUIPMENT_SLOTS } from "@maid/shared/protocol";
import { defined, type ItemDef, type Pack } from "../pack/pack";
import type { Character } from "./character";
import type { Actor, Stacks } from "./state";
import { actorStats } from "./stats";

export interface Stack {
  item: ItemDef;
  count: number;
}

export function addTo(stacks: Stacks, id: string, count: number): void {
  stacks.set(id, (stacks.get(id) ?? 0) + count);
}

/** Throws rather than take what is not there, so that a slip elsewhere cannot duplicate an item. */
export function takeFrom(stacks: Stacks, id: string, count: number): void {
  const left = (stacks.get(id) ?? 0) - count;
  if (left < 0) throw new Error(`There are not ${count} of "${id}" to take.`);
  if (left === 0) stacks.delete(id);
  else stacks.set(id, left);
}

export function move(from: Stacks, to: Stacks, id: string, count: number): void {
  takeFrom(from, id, count);
  addTo(to, id, count);
}

/** The stacks whose items are in the pack. */
export function stacksIn(pack: Pack, stacks: Stacks): Stack[] {
  const known: Stack[] = [];
  for (const [id, count] of stacks) {
    const item = pack.items.get(id);
    if (item) known.push({ item, count });
  }
  return known;
}

export function carried(actor: Actor): Stack[] {
  return stacksIn(actor.world.pack, actor.character.items);
}

export function held(actor: Actor, id: string): number {
  return actor.character.items.get(id) ?? 0;
}

export function worn(pack: Pack, character: Character): { slot: EquipmentSlot; item: ItemDef }[] {
  return EQUIPMENT_SLOTS.flatMap((slot) => {
    const id = character.equipment.get(slot);
    return id ? [{ slot, item: defined(pack.items, id) }] : [];
  });
}

export function slotsFor(item: ItemDef): EquipmentSlot[] {
  return EQUIPMENT_SLOTS.filter((slot) => slot.replace(/\d$/, "") === item.slot);
}

export function unequip(character: Character, slot: EquipmentSlot): void {
  const id = character.equipment.get(slot);
  if (id) addTo(character.items, id, 1);
  character.equipment.delete(slot);
}

/** Quest items and keys stay with their finder, so that no quest can be made impossible. */
export function isBound(item: ItemDef): boolean {
  return item.type === "quest" || item.type === "key";
}

export function load(actor: Actor): number {
  let total = 0;
  for (const { item, count } of carried(actor)) total += item.weight * count;
  for (const { item } of worn(actor.world.pack, actor.character)) total += item.weight;
  return Math.round(total * 100) / 100;
}

export function canCarry(actor: Actor, { item, count }: Stack): boolean {
  if (item.weight === 0 || isBound(item)) return true;
  return load(actor) + item.weight * count <= actorStats(actor).carry + 1e-6;
}

/** Shops pay less than they ask. */
export function resalePrice(item: ItemDef): number {
  return isBound(item) ? 0 : Math.floor(item.value / 2);
}
