import { isUtf8 } from "node:buffer";
import { isDeepStrictEqual } from "node:util";
import type { Dialect, Reader } from "../dialect";
import { asList, Fields, isRecord } from "../fields";
import { channelNamed } from "../readers/comm";
import { readEffects } from "../readers/effects";
import { entityReader } from "../readers/entities";
import { findPosition, flipY, showRoom, toExits } from "../readers/room";
import { COMMON_ACTIONS } from "./generic";

/** Each byte of UTF-8 comes as U+FFxx, and what a player typed has been encoded twice. */
function repairText(text: string): string {
  return text
    .replaceAll("%0D", "\n")
    .replaceAll("`", "'")
    .replace(/[\uff80-\uffff]+/g, (run) => {
      const once = Buffer.from(run, "latin1").toString();
      const twice = Buffer.from(once, "latin1");
      return isUtf8(twice) && !/[^\x00-\xff]/.test(once) ? twice.toString() : once;
    });
}

function repair(data: unknown): unknown {
  if (typeof data === "string") return repairText(data);
  if (Array.isArray(data)) return data.map(repair);
  if (!isRecord(data)) return data;
  return Object.fromEntries(Object.entries(data).map(([key, v]) => [repairText(key), repair(v)]));
}

/** Its lists of people hold one pair each, as in `[{"Al": "Al the Red"}]`. */
function pairReader(kind: "players" | "npcs", secondIs: "shortDesc" | "keyword"): Reader {
  return (data, model) => {
    const pairs = asList(new Fields(data).get("pcs", "npcs")).filter(isRecord);
    const people = pairs.flatMap((pair) => Object.entries(pair));
    const entries = people.map(([name, second]) => ({
      name,
      [secondIs]: second === name ? undefined : second,
    }));
    entityReader(kind)(entries, model);
  };
}

const readDoors: Reader = (data, model) => {
  const { room } = model.known;
  if (!room?.exits) return;
  const detailed = toExits(new Fields(data).get("exits"));
  const doors = new Map(detailed.filter((exit) => exit.door).map((exit) => [exit.direction, exit]));
  const exits = room.exits.map((exit) => {
    const door = doors.get(exit.direction);
    return door && door.target === exit.target ? door : exit;
  });
  if (!isDeepStrictEqual(exits, room.exits)) showRoom({ ...room, exits }, model);
};

export const coffeemud: Dialect = {
  name: "coffeemud",
  title: "CoffeeMUD",
  codebase: /\bCoffeeMUD\b/i,
  recognises: (name, fields) =>
    /^(?:room\.(?:mobiles|items\.list)|char\.effects\.(?:groups|list))$/.test(name) ||
    (name === "room.players" && fields.has("pcs")) ||
    fields.has("idexits", "stinkpct", "xpnl"),
  panels: ["Character", "Room", "Map", "Inventory", "Chat"],
  requests: {
    "Char.Items.List": ["char.items.inv"],
    "Char.Status": ['char.effects.get {"group":"all"}'],
  },
  changesInventory:
    /^\s*(?:i|inv\w*|eq\w*|get|take|drop|put|give|wear|wield|hold|rem\w*|buy|sell|eat|drink|draw|sheath|throw|outfit)\b/i,
  readers: {
    "room.exits": readDoors,
    "room.players": pairReader("players", "shortDesc"),
    "room.mobiles": pairReader("npcs", "keyword"),
    "room.items.list": entityReader("items"),
    "char.effects.groups": (_data, model) => model.ask("Char.Status"),
    "char.effects.list": (data, model) =>
      readEffects(isRecord(data) ? Object.values(data).flatMap(asList) : data, model),
  },
  vitals: { xpPerLevel: ["xpnl", "perlevel"] },
  position: (room) => ((findPosition(room)[0] ?? -1) < 0 ? [] : flipY(findPosition(room))),
  repair,
  keyword: "name",
  actions: {
    ...COMMON_ACTIONS,
    join: "{channel}",
    leave: "no{channel}",
    channels: { say: { join: "", leave: "" }, tell: { join: "", leave: "" } },
  },
  channels: ["say", "tell", "gossip"].map(channelNamed),
};
