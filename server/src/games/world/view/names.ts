import type { Actor, Monster } from "../engine/state";
import type { ItemDef, NpcDef } from "../pack/pack";
import { capitalised, styled, type Text } from "./text";

export function playerName(actor: Actor): Text {
  return styled("player", actor.name);
}

export function npcName(npc: NpcDef): Text {
  return styled("npc", npc.name, `talk ${npc.id}`);
}

export function itemName(item: ItemDef, count = 1, command?: string): Text {
  return [styled("item", item.name, command), count > 1 ? ` (${count})` : ""];
}

/** A monster that has been introduced: "a dock rat" becomes "the dock rat". */
export function theMonster({ def }: Monster): string {
  return def.name.replace(/^an? /, "the ");
}

export function monsterSubject(monster: Monster): Text {
  return styled("foe", capitalised(theMonster(monster)));
}

/** `mainHand` becomes "main hand". */
export function slotName(slot: string): string {
  return slot.replace(/[A-Z\d]/, (mark) => ` ${mark.toLowerCase()}`);
}
