import type { Dialect, Reader } from "../dialect";
import { asList, Fields, isRecord } from "../fields";
import { readCharacter } from "../readers/character";
import { addEntity, entityReader, removeEntity } from "../readers/entities";
import { readRoom } from "../readers/room";
import { COMMON_ACTIONS } from "./generic";

function kindOf(character: unknown): "npcs" | "players" {
  return new Fields(character).text("type") === "npc" ? "npcs" : "players";
}

/** An update carries only what changed, so one with no name changes nothing that we show. */
const readCharacterInRoom: Reader = (data, model) => {
  const fields = new Fields(data);
  const id = fields.text("id");
  const isNpc = model.known.entities?.npcs?.some((npc) => npc.id === id);
  if (fields.has("name")) addEntity(isNpc ? "npcs" : kindOf(data), data, model);
};

/** An exit's `name` is that of its door. */
function markDoors(room: unknown): unknown {
  if (!isRecord(room) || !isRecord(room.exits)) return room;
  const exits = Object.entries(room.exits).map(([direction, exit]) => [
    direction,
    isRecord(exit) && exit.name ? { ...exit, door: true } : exit,
  ]);
  return { ...room, exits: Object.fromEntries(exits) };
}

export const mume: Dialect = {
  name: "mume",
  title: "MUME",
  codebase: /\bMUME\b/,
  recognises: (name, fields) =>
    /^(?:Room\.Chars|MUME)\./.test(name) ||
    (name === "Char.Vitals" && fields.has("mana", "maxmana") && fields.has("mp", "maxmp")),
  panels: ["Character", "Room", "Map", "Chat"],
  readers: {
    "char.statusvars": readCharacter,
    "room.info": (data, model) => readRoom(markDoors(data), model),
    "room.chars.set": (data, model) => {
      for (const kind of ["players", "npcs"] as const) {
        const ofKind = asList(data).filter((character) => kindOf(character) === kind);
        entityReader(kind)(ofKind, model);
      }
    },
    "room.chars.add": readCharacterInRoom,
    "room.chars.update": readCharacterInRoom,
    "room.chars.remove": (data, model) => {
      removeEntity("players", data, model);
      removeEntity("npcs", data, model);
    },
  },
  // Its `mp` is movement.
  vitals: { mp: ["mana"], maxMp: ["maxmana"], sp: ["mp"], maxSp: ["maxmp"] },
  actions: {
    ...COMMON_ACTIONS,
    open: "open exit {direction}",
    look: "examine {target}",
    use: "use {target}",
  },
};
