import { affect } from "../engine/effects";
import { pickUp, putDown, withinReach } from "../engine/ground";
import * as inventory from "../engine/inventory";
import { changed, sendSignal, show, showOthers } from "../engine/notify";
import { noteFind } from "../engine/quests";
import { ROUND_MS, type Actor } from "../engine/state";
import { actorStats, restore } from "../engine/stats";
import type { ItemDef } from "../pack/pack";
import { itemName, playerName, slotName } from "../view/names";
import { counted, lines, prose, styled, t } from "../view/text";
import type { Command } from "./command";
import { wear } from "./equipment";
import { chooseStacks, findStack, IN_INVENTORY, isScenery, quoted, refuse } from "./targets";

function get(actor: Actor, rest: string): void {
  const stacks = withinReach(actor);
  if (!/^all\b/i.test(rest) && !findStack(stacks, rest) && isScenery(actor, rest)) {
    refuse("That is not something you can take.");
  }
  for (const stack of chooseStacks(stacks, rest, "to pick up")) {
    const name = itemName(stack.item, stack.count);
    if (!inventory.canCarry(actor, stack)) {
      show(actor, t`You are carrying too much to lift ${name}.`);
      continue;
    }
    pickUp(actor, stack);
    show(actor, t`You pick up ${name}.`);
    showOthers(actor, t`${playerName(actor)} picks up ${name}.`);
    noteFind(actor, stack.item.id, stack.count);
  }
}

function drop(actor: Actor, rest: string): void {
  for (const stack of chooseStacks(inventory.carried(actor), rest, IN_INVENTORY)) {
    const name = itemName(stack.item, stack.count);
    if (inventory.isBound(stack.item)) {
      show(actor, t`You had better hold on to ${name}.`);
      continue;
    }
    putDown(actor, stack);
    show(actor, t`You drop ${name}.`);
    showOthers(actor, t`${playerName(actor)} drops ${name}.`);
  }
}

function use(actor: Actor, item: ItemDef): void {
  const { world, character } = actor;
  if (!item.use) return item.slot ? wear(actor, item) : refuse(`You find no use for ${item.name}.`);
  if (actor.foe && (actor.readyAt.get(":use") ?? 0) > world.now()) {
    refuse("In a fight there is time for only one of those a round.");
  }
  actor.readyAt.set(":use", world.now() + ROUND_MS);
  if (item.type === "consumable") inventory.takeFrom(character.items, item.id, 1);
  restore(world.pack, character, item.use);
  changed(actor);
  show(actor, prose(item.use.text));
  if (item.use.effect) affect(actor, item.use.effect);
  sendSignal(actor, item.use.send);
}

function showInventory(actor: Actor): void {
  const { world, character } = actor;
  const stacks = inventory.carried(actor);
  const gear = inventory.worn(world.pack, character);
  const burden = `weight ${inventory.load(actor)} of ${actorStats(actor).carry}`;
  show(
    actor,
    lines(
      styled("strong", stacks.length > 0 ? "You are carrying:" : "You are carrying nothing."),
      ...stacks.map(({ item, count }) => t`  ${itemName(item, count, `look ${item.id}`)}`),
      gear.length > 0 && styled("strong", "You are using:"),
      ...gear.map(
        ({ item, slot }) => t`  ${itemName(item, 1, `look ${item.id}`)} (${slotName(slot)})`,
      ),
      `${counted(character.coins, "coin")}, ${burden}.`,
    ),
  );
}

export const thingCommands: Command[] = [
  {
    name: "inventory",
    aliases: ["i", "equipment", "eq"],
    group: "Things",
    help: "Lists what you carry and wear.",
    run: showInventory,
  },
  {
    name: "get",
    aliases: ["take", "pick"],
    group: "Things",
    takes: "ITEM",
    help: "Picks something up. You can also say how many, or all.",
    run: get,
  },
  {
    name: "drop",
    group: "Things",
    takes: "ITEM",
    help: "Puts something down, for anyone to take until the room is swept.",
    run: drop,
  },
  {
    name: "use",
    aliases: ["eat", "drink", "quaff"],
    group: "Things",
    takes: "ITEM",
    help: "Eats, drinks or works something that you carry.",
    run(actor: Actor, rest: string): void {
      const stack = findStack(inventory.carried(actor), rest);
      use(actor, stack?.item ?? refuse(`There is no ${quoted(rest)} ${IN_INVENTORY}.`));
    },
  },
];
