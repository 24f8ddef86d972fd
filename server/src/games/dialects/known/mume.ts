import type { Dialect, Reader } from "../dialect";
import { asList, defined, Fields, isRecord } from "../fields";
import { isOfSaneSize } from "../model";
import { readCharacter } from "../readers/character";
import { addEntity, entityReader, removeEntity } from "../readers/entities";
import { readRoom, showRoom, toExits } from "../readers/room";
import { COMMON_ACTIONS } from "./generic";

/** Changes add up, and the room is sent whole at each. */
const MAX_EXITS = 20;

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
function markDoors(exits: unknown): unknown {
  if (!isRecord(exits)) return exits;
  const marked = Object.entries(exits).map(([direction, exit]) => [
    direction,
    isRecord(exit) && exit.name ? { ...exit, door: true } : exit,
  ]);
  return Object.fromEntries(marked);
}

/** It names only the exits that changed, may leave out where they lead, and has `false` for one that went. */
const readExitChanges: Reader = (data, model) => {
  const { room } = model.known;
  const changes = markDoors(data);
  if (!room || !isRecord(changes)) return;
  const exits = new Map(room.exits?.map((exit) => [exit.direction, exit]));
  for (const [name, change] of Object.entries(changes)) {
    for (const exit of toExits({ [name]: change })) {
      const target = exit.target ?? exits.get(exit.direction)?.target;
      if (change === false) exits.delete(exit.direction);
      else if (change) exits.set(exit.direction, defined({ ...exit, target }));
    }
  }
  showRoom({ ...room, exits: [...exits.values()].filter(isOfSaneSize).slice(0, MAX_EXITS) }, model);
};

export const mume: Dialect = {
  name: "mume",
  title: "MUME",
  codebase: /\bMUME\b/,
  recognises: (name, fields) =>
    /^(?:Room\.Chars|MUME)\./.test(name) ||
    (name === "Char.StatusVars" && fields.has("nextlevelxp")) ||
    (name === "Char.Vitals" && fields.has("mana", "maxmana") && fields.has("mp", "maxmp")),
  panels: ["Character", "Room", "Map", "Chat"],
  needsChannelsEnabled: true,
  readers: {
    "char.statusvars": readCharacter,
    "room.info": (data, model) =>
      readRoom(isRecord(data) ? { ...data, exits: markDoors(data.exits) } : data, model),
    "room.updateexits": readExitChanges,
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
