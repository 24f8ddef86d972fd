import { carried, slotsFor, takeFrom, unequip, worn } from "../engine/inventory";
import { changed, show } from "../engine/notify";
import type { Actor } from "../engine/state";
import { restore } from "../engine/stats";
import { defined, type ItemDef } from "../pack/pack";
import { itemName } from "../view/names";
import { t } from "../view/text";
import type { Command } from "./command";
import { findStack, IN_INVENTORY, quoted, refuse } from "./targets";

export function wear(actor: Actor, item: ItemDef): void {
  const { character, world } = actor;
  const slots = slotsFor(item);
  const slot =
    slots.find((each) => !character.equipment.has(each)) ??
    slots[0] ??
    refuse(`You cannot wear ${item.name}.`);
  if (slots.some((each) => character.equipment.get(each) === item.id)) {
    refuse(`You are already using ${item.name}.`);
  }
  const old = character.equipment.get(slot);
  takeFrom(character.items, item.id, 1);
  unequip(character, slot);
  character.equipment.set(slot, item.id);
  restore(world.pack, character);
  changed(actor);
  const instead = old ? t` in place of ${itemName(defined(world.pack.items, old))}` : "";
  show(actor, t`You ${slot.endsWith("Hand") ? "take up" : "put on"} ${itemName(item)}${instead}.`);
}

/** Fills the slots that are empty. */
function wearAll(actor: Actor): void {
  const { equipment } = actor.character;
  const before = equipment.size;
  for (const { item } of carried(actor)) {
    const hasRoom = slotsFor(item).some((slot) => !equipment.has(slot));
    if (hasRoom && ![...equipment.values()].includes(item.id)) wear(actor, item);
  }
  if (equipment.size === before) refuse("You have nothing for a slot that is empty.");
}

export const equipmentCommands: Command[] = [
  {
    name: "wear",
    aliases: ["wield", "equip", "hold"],
    group: "Things",
    takes: "ITEM",
    help: "Puts on armour or takes up a weapon, in place of what was there.",
    run(actor: Actor, rest: string): void {
      const stacks = carried(actor);
      const wearable = stacks.filter(({ item }) => item.slot);
      if (rest.toLowerCase() === "all") return wearAll(actor);
      const stack =
        findStack(wearable, rest) ??
        findStack([...stacks, ...worn(actor.world.pack, actor.character)], rest);
      wear(actor, stack?.item ?? refuse(`There is no ${quoted(rest)} ${IN_INVENTORY}.`));
    },
  },
  {
    name: "remove",
    aliases: ["unequip", "unwield"],
    group: "Things",
    takes: "ITEM",
    help: "Takes off something that you wear or wield.",
    run(actor: Actor, rest: string): void {
      const { character, world } = actor;
      const { slot, item } =
        findStack(worn(world.pack, character), rest) ??
        refuse(`You are not using any ${quoted(rest)}.`);
      unequip(character, slot);
      restore(world.pack, character);
      changed(actor);
      show(actor, t`You put away ${itemName(item)}.`);
    },
  },
];
