import { startConversation } from "../dialogue/conversation";
import { ignores } from "../engine/chat";
import * as inventory from "../engine/inventory";
import { changed, Refusal, show } from "../engine/notify";
import { noteFind } from "../engine/quests";
import type { Actor } from "../engine/state";
import { defined, type ItemDef, type NpcDef } from "../pack/pack";
import { itemName, npcName, playerName } from "../view/names";
import { npcsNear } from "../view/room";
import { counted, lines, link, styled, t, type Text } from "../view/text";
import type { Command } from "./command";
import { itemFacts } from "./looking";
import * as targets from "./targets";
import { quoted, refuse } from "./targets";

function shopkeepers(actor: Actor): NpcDef[] {
  const keepers = npcsNear(actor).filter(({ sells }) => sells.length > 0);
  return keepers.length > 0 ? keepers : refuse("No one here keeps a shop.");
}

function wares(actor: Actor, keeper: NpcDef): ItemDef[] {
  return keeper.sells.map((id) => defined(actor.world.pack.items, id));
}

function list(actor: Actor): void {
  const row = (item: ItemDef): Text => {
    const facts = itemFacts(item).join(", ");
    const name = itemName(item, 1, `buy ${item.id}`);
    return t`  ${name}: ${counted(item.value, "coin")}${facts && styled("faint", ` (${facts})`)}`;
  };
  const shelves = shopkeepers(actor).map((keeper) =>
    lines(t`${npcName(keeper)} sells:`, ...wares(actor, keeper).map(row)),
  );
  const purse = counted(actor.character.coins, "coin");
  show(actor, lines(...shelves, `You have ${purse}. You can buy or sell, by name.`));
}

function buy(actor: Actor, rest: string): void {
  const { character } = actor;
  const stock = shopkeepers(actor).flatMap((keeper) => wares(actor, keeper));
  const [count, typed] = targets.splitCount(rest);
  if (count === Infinity) refuse("Say how many you want.");
  const item = targets.find(stock, typed);
  if (!item) throw new Refusal(t`There is no ${quoted(typed)} for sale. See the ${link("list")}.`);
  const price = item.value * count;
  if (price > character.coins) {
    refuse(`That costs ${counted(price, "coin")}, and you have ${character.coins}.`);
  }
  if (!inventory.canCarry(actor, { item, count })) refuse("You could not carry that.");
  character.coins -= price;
  inventory.addTo(character.items, item.id, count);
  changed(actor);
  show(actor, t`You buy ${itemName(item, count)} for ${counted(price, "coin")}.`);
  noteFind(actor, item.id, count);
}

function sell(actor: Actor, rest: string): void {
  shopkeepers(actor);
  if (rest.toLowerCase() === "all") refuse("Sell one kind of thing at a time: sell all ITEM.");
  for (const { item, count } of targets.chooseStacks(
    inventory.carried(actor),
    rest,
    targets.IN_INVENTORY,
  )) {
    const price = inventory.resalePrice(item) * count;
    if (price === 0) refuse(`No one will pay for ${item.name}.`);
    inventory.takeFrom(actor.character.items, item.id, count);
    actor.character.coins += price;
    changed(actor);
    show(actor, t`You sell ${itemName(item, count)} for ${counted(price, "coin")}.`);
  }
}

/** Both sides change in one step, and so are saved in one transaction. */
function handOver(actor: Actor, other: Actor, what: string): void {
  const announce = (gift: Text): void => {
    changed(actor);
    changed(other);
    show(actor, t`You give ${gift} to ${playerName(other)}.`);
    show(other, t`${playerName(actor)} gives you ${gift}.`);
  };
  const [count, typed] = targets.splitCount(what);
  if (/^coins?$/i.test(typed)) {
    const { coins } = actor.character;
    const sum = count === Infinity ? coins : count;
    if (sum > coins || sum === 0) refuse(`You have ${counted(coins, "coin")}.`);
    actor.character.coins -= sum;
    other.character.coins += sum;
    return announce(counted(sum, "coin"));
  }
  if (!typed) refuse("Give one kind of thing at a time.");
  for (const stack of targets.chooseStacks(inventory.carried(actor), what, targets.IN_INVENTORY)) {
    if (inventory.isBound(stack.item)) refuse(`You had better hold on to ${stack.item.name}.`);
    if (!inventory.canCarry(other, stack)) refuse(`${other.name} could not carry that.`);
    inventory.move(actor.character.items, other.character.items, stack.item.id, stack.count);
    announce(itemName(stack.item, stack.count));
    noteFind(other, stack.item.id, stack.count);
  }
}

/** Reads `bun to Bob`, `bun Bob` or `Bob bun`. */
function splitGift(actor: Actor, text: string): [what: string, whom: string] {
  const spelledOut = /^(.+) to (.+)$/i.exec(text);
  const [, what = "", whom = ""] =
    spelledOut ?? /^(.+) (\S+)$/.exec(text) ?? refuse("Give what to whom?");
  const isHere = (name: string): boolean =>
    Boolean(targets.findPlayerHere(actor, name) ?? targets.findNpc(actor, name));
  const [first, rest] = targets.splitWord(text);
  return !spelledOut && !isHere(whom) && isHere(first) ? [rest, first] : [what, whom];
}

function give(actor: Actor, rest: string): void {
  const [what, whom] = splitGift(actor, rest);
  const other = targets.findPlayerHere(actor, whom);
  const npc = other ? undefined : targets.findNpc(actor, whom);
  // Talking is how a quest is handed in.
  if (npc && !actor.foe) return void startConversation(actor, npc);
  if (!other) refuse(`There is no one called ${quoted(whom)} here.`);
  if (other === actor) refuse("How thoughtful. It is already yours.");
  if (ignores(other, actor)) refuse(`${other.name} does not want it.`);
  handOver(actor, other, what);
}

export const tradingCommands: Command[] = [
  {
    name: "list",
    aliases: ["shop"],
    group: "Things",
    help: "Shows what is for sale here.",
    run: list,
  },
  {
    name: "buy",
    group: "Things",
    takes: "ITEM",
    help: "Buys from a shop. You can also say how many.",
    run: buy,
  },
  {
    name: "sell",
    group: "Things",
    takes: "ITEM",
    help: "Sells to a shop, for half the price. You can also say how many, or all of one kind.",
    run: sell,
  },
  {
    name: "give",
    aliases: ["trade"],
    group: "Things",
    takes: "ITEM to PLAYER",
    help: "Hands something to a player here. It may be coins, as in 5 coins.",
    run: give,
  },
];
