import {
  EQUIPMENT_SLOTS,
  toPlainLine,
  type Actions,
  type EquipmentSlot,
  type Item,
} from "@maid/shared/protocol";
import { keyed } from "../../components/keyed";
import { fold } from "../../lib/fold";
import type { InventoryState } from "../../stores/inventory-store";

export const TABS = ["all", "equipment", "consumables"] as const;
export type InventoryTab = (typeof TABS)[number];

/** An item as the panel lists it. */
export interface Belonging {
  /** Unique, where an id is not: one ring may be worn while its twin is carried. */
  key: string;
  item: Item;
  name: string;
  searchText: string;
  worn: boolean;
}

/** What is worn and then what is carried, but for what the player has arranged, which comes first. */
export function belongingsOf(
  { inventory = [], equipment = [] }: InventoryState,
  order: readonly string[],
): Belonging[] {
  const wornIds = new Set(equipment.map(({ id }) => id));
  const items = [
    ...equipment.map((item) => ({ ...item, equipped: true })),
    ...inventory.filter(({ id, equipped }) => !(equipped && wornIds.has(id))),
  ];
  const ranks = new Map(order.map((id, rank) => [id, rank]));
  const rankOf = ({ item }: Belonging): number => ranks.get(item.id) ?? order.length;
  return keyed(items)
    .map(([key, item]) => {
      const name = toPlainLine(item.name);
      return { key, item, name, searchText: fold(name), worn: item.equipped === true };
    })
    .sort((a, b) => rankOf(a) - rankOf(b));
}

function isGear({ item, worn }: Belonging): boolean {
  return worn || Boolean(item.slot) || item.type === "weapon" || item.type === "armor";
}

export function isInTab(belonging: Belonging, tab: InventoryTab): boolean {
  if (tab === "equipment") return isGear(belonging);
  return tab === "all" || belonging.item.type === "consumable";
}

/** Undefined in a game that gives no weights. */
export function totalWeight(belongings: readonly Belonging[]): number | undefined {
  if (belongings.every(({ item }) => item.weight === undefined)) return undefined;
  return belongings.reduce((sum, { item }) => sum + (item.weight ?? 0) * (item.quantity ?? 1), 0);
}

/** The order of ids after `moved` has taken the place of `target`. */
export function reordered(
  all: readonly Belonging[],
  moved: Belonging,
  target: Belonging,
): string[] {
  const ids = [...new Set(all.map(({ item }) => item.id))];
  const place = ids.indexOf(target.item.id);
  return ids.filter((id) => id !== moved.item.id).toSpliced(place, 0, moved.item.id);
}

export function isSlot(slot: string | null | undefined): slot is EquipmentSlot {
  return EQUIPMENT_SLOTS.some((known) => known === slot);
}

/** Most telnet games do not say where things are worn, and their slots would look empty when full. */
export function knowsSlots(all: readonly Belonging[]): boolean {
  const hasSlot = ({ item }: Belonging): boolean => isSlot(item.slot);
  return all.some(hasSlot) && all.filter(({ worn }) => worn).every(hasSlot);
}

/** Nor do most say what can be eaten or drunk. */
export function knowsConsumables(all: readonly Belonging[]): boolean {
  return all.every(({ item }) => item.type) || all.some(({ item }) => item.type === "consumable");
}

/** The action that puts it on, if this game has one and it might be worn. */
export function equipAction(belonging: Belonging, actions: Actions): "wear" | "wield" | undefined {
  const { item, worn } = belonging;
  if (worn || (!isGear(belonging) && item.type !== undefined)) return undefined;
  if (actions.wield && (item.type === "weapon" || item.slot === "mainHand")) return "wield";
  return actions.wear ? "wear" : undefined;
}

/** The game has the last word, so an item whose slot it does not tell may be tried in any. */
export function fitsSlot({ item }: Belonging, slot: EquipmentSlot): boolean {
  const unnumbered = (name: string): string => name.replace(/\d$/, "");
  return !isSlot(item.slot) || unnumbered(item.slot) === unnumbered(slot);
}

export type ItemAction = "use" | "wear" | "wield" | "remove" | "look" | "drop";

export function actionsOn(belonging: Belonging, actions: Actions): ItemAction[] {
  const { item, worn } = belonging;
  const mayBeWeapon = !worn && item.type === undefined && !item.slot;
  const candidates: (ItemAction | false | undefined)[] = [
    (!isGear(belonging) || item.type === "consumable") && "use",
    equipAction(belonging, actions),
    mayBeWeapon && "wield",
    worn && "remove",
    "look",
    !worn && "drop",
  ];
  return candidates.filter((name): name is ItemAction => Boolean(name && actions[name]));
}
