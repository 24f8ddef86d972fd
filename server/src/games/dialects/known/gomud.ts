import type { Dialect, Reader } from "../dialect";
import { asList, asNumber, Fields, isRecord } from "../fields";
import { channelNamed } from "../readers/comm";
import { entityReader } from "../readers/entities";
import { toItem } from "../readers/items";
import { flipY, readRoom } from "../readers/room";
import { currentKeys, maximumKeys } from "../readers/vitals";
import { COMMON_ACTIONS } from "./generic";

/** It writes eighteen nines for a position that it does not know. */
const UNKNOWN_COORDINATE = 1e17;

const SLOTS = new Map([
  ["weapon", "mainHand"],
  ["offhand", "offHand"],
  ["body", "chest"],
  ["gloves", "hands"],
  ["neck", "amulet"],
  ["ring", "ring1"],
]);

/** Any package may come whole, or one branch at a time under a longer name. */
function branches(name: string): Reader {
  return (data, model) => {
    if (!isRecord(data)) return;
    for (const [key, branch] of Object.entries(data)) model.read(`${name}.${key}`, branch);
  };
}

const readBackpack: Reader = (data, model) => {
  const entries = asList(isRecord(data) ? new Fields(data).get("items") : data);
  const items = entries.flatMap((entry) => toItem(entry, model));
  model.emit("Char.Items.List", { location: "inventory", items });
};

const readWorn: Reader = (data, model) => {
  const items = Object.entries(isRecord(data) ? data : {})
    .filter(([, entry]) => new Fields(entry).text("id") !== undefined)
    .flatMap(([place, entry]) => {
      const slot = SLOTS.get(place.toLowerCase()) ?? place.toLowerCase();
      return toItem(entry, model).map((item) => ({ ...item, slot, equipped: true }));
    });
  model.emit("Char.Items.List", { location: "equipment", items });
};

export const gomud: Dialect = {
  name: "gomud",
  title: "GoMud",
  codebase: /\bGoMud\b/i,
  recognises: (name, fields) =>
    /^(?:Room\.Info\.Contents|Char\.Inventory\.(?:Backpack|Worn))/.test(name) ||
    (name === "Char" && fields.has("vitals", "inventory", "worth", "info")) ||
    (name === "Char.Inventory" && fields.has("backpack")) ||
    (name === "Char.Vitals" && fields.has("spmax") && !fields.has("mp", "mpmax", "mana")) ||
    (name === "Room.Info" && fields.has("exitsv2")) ||
    (name === "Room.Info" && /^\D[^,]*(?:, -?\d+){3}$/.test(fields.text("coords") ?? "")),
  panels: ["Character", "Room", "Map", "Inventory", "Chat"],
  readers: {
    char: branches("char"),
    "char.inventory": branches("char.inventory"),
    "char.inventory.backpack": readBackpack,
    "char.inventory.backpack.items": readBackpack,
    "char.inventory.worn": readWorn,
    room: branches("room"),
    "room.info": (data, model) => {
      readRoom(data, model);
      model.read("room.info.contents", new Fields(data).get("contents"));
    },
    "room.info.contents": branches("room.info.contents"),
    "room.info.contents.players": entityReader("players"),
    "room.info.contents.npcs": entityReader("npcs"),
    "room.info.contents.items": entityReader("items"),
  },
  vitals: {
    mp: currentKeys(["sp"]),
    maxMp: maximumKeys(["sp"]),
    sp: [],
    maxSp: [],
    xpToLevel: ["tnl"],
    xpLeft: [],
    coins: ["goldcarry", "gold"],
  },
  omitsZeroes: true,
  position(room) {
    const position = (room.text("coords") ?? "").split(",").slice(-3).map(asNumber);
    return Math.abs(position[0] ?? Infinity) < UNKNOWN_COORDINATE ? flipY(position) : [];
  },
  keyword: "id",
  actions: {
    ...COMMON_ACTIONS,
    wear: "equip {target}",
    wield: "equip {target}",
    use: "use {target}",
    attack: "attack {target}",
    tell: "whisper {target} {text}",
    channels: { party: { speak: "party say {text}" }, whisper: { speak: "" } },
  },
  channels: ["say", "broadcast", "party", "whisper"].map(channelNamed),
};
