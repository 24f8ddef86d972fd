import { COMPASS_DIRECTIONS, type Exit, type RoomInfo } from "@maid/shared/protocol";
import { asList, asNumber, asText, defined, Fields, foldKey, isRecord } from "../fields";
import type { Model } from "../model";

const SHORT_DIRECTIONS = ["n", "ne", "e", "se", "s", "sw", "w", "nw", "u", "d"];
const DIRECTIONS = new Map<string, string>(
  COMPASS_DIRECTIONS.flatMap((word, index) => [
    [word, word],
    [SHORT_DIRECTIONS[index] ?? word, word],
  ]),
);

/** Games number a room that must not be mapped -1. */
function toRoomId(value: unknown): string | undefined {
  const id = asText(value);
  return id === "-1" ? undefined : id;
}

function toExit(name: string | undefined, detail: unknown): Exit[] {
  if (name === undefined) return [];
  const fields = new Fields(detail);
  const flags = asList(fields.get("flags", "details")).map(asText);
  const flagged = (...words: string[]): true | undefined =>
    words.some((word) => flags.includes(word)) || undefined;
  return [
    defined({
      direction: DIRECTIONS.get(foldKey(name)) ?? name,
      target: toRoomId(isRecord(detail) ? fields.get("target", "id", "num", "vnum", "to") : detail),
      locked: fields.flag("locked"),
      hidden: fields.flag("hidden") ?? flagged("hidden", "secret"),
      // In a list of flags, "locked" says only that there is a lock.
      door: fields.flag("door") ?? flagged("door", "closed", "locked"),
    }),
  ];
}

/** Takes a table by direction, a list of names or objects, or names in one string. */
export function toExits(exits: unknown): Exit[] {
  if (isRecord(exits)) {
    return Object.entries(exits).flatMap(([name, detail]) => toExit(asText(name), detail));
  }
  const list = typeof exits === "string" ? exits.split(/[\s,]+/) : asList(exits);
  return list.flatMap((exit) =>
    isRecord(exit)
      ? toExit(new Fields(exit).text("direction", "dir", "name"), exit)
      : toExit(asText(exit), undefined),
  );
}

/** From `x`, `y` and `z`, at the top or in a table, or from text such as `area,x,y,z`. */
export function findPosition(room: Fields): (number | undefined)[] {
  const coords = room.get("coords", "coord", "coordinates");
  if (typeof coords === "string" || Array.isArray(coords)) {
    const parts: unknown[] = typeof coords === "string" ? coords.split(",") : coords;
    return parts.slice(parts.length > 3 ? 1 : 0).map(asNumber);
  }
  const place = isRecord(coords) ? new Fields(coords) : room;
  return [place.number("x"), place.number("y"), place.number("z")];
}

export function flipY([x, y, z]: (number | undefined)[]): (number | undefined)[] {
  return [x, y === undefined ? y : 0 - y, z];
}

export function showRoom(room: RoomInfo, model: Model): void {
  model.known.room = room;
  model.emit("Room.Info", room);
}

export function readRoom(data: unknown, model: Model): void {
  if (!isRecord(data)) return;
  const fields = new Fields(data);
  const [x, y, z] = (model.dialect.position ?? findPosition)(fields);
  const exits = fields.get("exitsv2", "exits");
  const room = defined({
    id: toRoomId(fields.get("num", "vnum", "id", "identifier", "roomid")),
    name: fields.text("name", "title", "short"),
    description: fields.text("description", "desc", "long"),
    area: fields.text("area", "zone", "areaname"),
    ...(x !== undefined && y !== undefined ? { x, y, z } : {}),
    exits: exits === undefined ? undefined : toExits(exits),
    environment: fields.text("environment", "terrain", "sector", "kind"),
  });
  showRoom(room, model);
}
