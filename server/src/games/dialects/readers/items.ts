import type { Item, ItemLocation } from "@maid/shared/protocol";
import { asList, asText, defined, Fields, isRecord } from "../fields";
import { keywordFor } from "../keyword";
import { MAX_LIST_LENGTH, type EntityKind, type Model } from "../model";
import { addEntity, removeEntity, showEntities, toEntity } from "./entities";

/** The letters of `attrib`, which most games borrowed from Iron Realms. */
const [EQUIPPED, WIELDED, WEARABLE, EDIBLE, CREATURE] = [
  /[wlL]/,
  /[lL]/,
  /[wW]/,
  /e/,
  /^[^d]*m[^d]*$/,
];

function attributes(entry: unknown): string {
  return new Fields(entry).text("attrib")?.slice(0, 20) ?? "";
}

function typeFrom(attrib: string): string | undefined {
  if (WIELDED.test(attrib)) return "weapon";
  if (WEARABLE.test(attrib)) return "armor";
  return EDIBLE.test(attrib) ? "consumable" : undefined;
}

export function toItem(entry: unknown, model: Model): Item[] {
  const fields = new Fields(entry);
  const name = fields.text("name", "short") ?? asText(entry);
  if (name === undefined) return [];
  const attrib = attributes(entry);
  const hand = attrib.includes("l") ? "mainHand" : attrib.includes("L") ? "offHand" : undefined;
  const properties = fields.get("properties");
  return [
    defined({
      id: fields.text("id") ?? name,
      name,
      keyword: fields.text("keyword") ?? keywordFor(name, model.dialect),
      quantity: fields.number("quantity", "count", "qty"),
      weight: fields.number("weight"),
      type: fields.text("type") ?? typeFrom(attrib),
      slot: fields.text("slot") ?? hand,
      equipped: fields.flag("equipped", "worn") ?? (EQUIPPED.test(attrib) || undefined),
      properties: isRecord(properties) ? properties : undefined,
    }),
  ];
}

/** `carried` is one list for both of our locations. A container's contents have no panel. */
type Place = ItemLocation | "carried" | "room" | undefined;

function placeOf(fields: Fields): Place {
  const location = fields.text("location")?.toLowerCase() ?? "inv";
  if (location === "inventory" || location === "room") return location;
  if (/^(equipment|eq|worn)$/.test(location)) return "equipment";
  return location === "inv" ? "carried" : undefined;
}

function kindOf(entry: unknown): EntityKind {
  return CREATURE.test(attributes(entry)) ? "npcs" : "items";
}

export function readItemList(data: unknown, model: Model): void {
  const fields = new Fields(data);
  const place = placeOf(fields);
  if (!Array.isArray(data) && !fields.has("items")) return;
  const entries = asList(fields.get("items") ?? (Array.isArray(data) ? data : []));
  if (place === "room") {
    for (const kind of ["npcs", "items"] as const) {
      const ofKind = entries.filter((entry) => kindOf(entry) === kind);
      const entities = ofKind.flatMap((entry) => toEntity(entry, kind, model));
      showEntities(kind, entities, model);
    }
    return;
  }
  const items = entries.flatMap((entry) => toItem(entry, model));
  if (place === "carried") {
    const worn = items.filter((item) => item.equipped);
    const loose = items.filter((item) => !item.equipped);
    model.known.equippedIds = new Set(worn.map((item) => item.id));
    model.emit("Char.Items.List", { location: "inventory", items: loose });
    model.emit("Char.Items.List", { location: "equipment", items: worn });
  } else if (place) model.emit("Char.Items.List", { location: place, items });
}

/** Also an update, which may move the item between the pack and the body. */
export function readItemAdd(data: unknown, model: Model): void {
  const fields = new Fields(data);
  const place = placeOf(fields);
  const entry = fields.get("item");
  if (place === "room") {
    removeEntity(kindOf(entry) === "npcs" ? "items" : "npcs", entry, model);
    return addEntity(kindOf(entry), entry, model);
  }
  const [item] = toItem(entry, model);
  if (!item || !place) return;
  if (place !== "carried") return model.emit("Char.Items.Add", { location: place, item });

  const equippedIds = (model.known.equippedIds ??= new Set());
  if (item.equipped && !equippedIds.has(item.id)) {
    model.emit("Char.Items.Remove", { location: "inventory", itemId: item.id });
    if (equippedIds.size < MAX_LIST_LENGTH) equippedIds.add(item.id);
  } else if (!item.equipped && equippedIds.delete(item.id)) {
    model.emit("Char.Items.Remove", { location: "equipment", itemId: item.id });
  }
  model.emit("Char.Items.Add", { location: item.equipped ? "equipment" : "inventory", item });
}

export function readItemRemove(data: unknown, model: Model): void {
  const fields = new Fields(data);
  const place = placeOf(fields);
  const itemId = fields.text("itemid", "item", "id") ?? fields.inner("item").text("id", "name");
  if (itemId === undefined || !place) return;
  if (place === "room") {
    removeEntity("npcs", itemId, model);
    removeEntity("items", itemId, model);
  } else if (place === "carried") {
    const location = model.known.equippedIds?.delete(itemId) ? "equipment" : "inventory";
    model.emit("Char.Items.Remove", { location, itemId });
  } else model.emit("Char.Items.Remove", { location: place, itemId });
}
