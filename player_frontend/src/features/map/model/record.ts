import { toPlainLine, type Exit, type RoomInfo } from "@maid/shared/protocol";
import { inCompassOrder } from "../../../components/directions";
import type { Atlas } from "./atlas";
import { cellKey, compassOf, type Cell } from "./cell";
import { joinIslands, place, type Unplaced } from "./layout";
import type { MapRoom } from "./room";

/** Beyond this a browser cannot draw exactly, and the figure is surely no coordinate. */
const FURTHEST = 100_000;

function givenCell({ x, y, z = 0 }: RoomInfo): Cell | undefined {
  if (x === undefined || y === undefined) return undefined;
  if ([x, y, z].some((figure) => Math.abs(figure) > FURTHEST)) return undefined;
  return { x: Math.round(x), y: Math.round(y), z: Math.round(z) };
}

/** The exit that the last command names, unless the commands before it leave room for doubt. */
function exitTaken(from: MapRoom, commands: readonly string[]): Exit | undefined {
  const named = commands.map((command) => {
    const word = command.trim().toLowerCase().replace(/^go /, "");
    return from.exits.find(
      ({ direction }) => word === direction.toLowerCase() || word === compassOf(direction)?.short,
    );
  });
  const last = named.at(-1);
  return named.every((exit) => exit === undefined || exit === last) ? last : undefined;
}

function withTarget(exits: readonly Exit[], direction: string | undefined, target: string): Exit[] {
  return exits.map((exit) => (exit.direction === direction ? { ...exit, target } : exit));
}

/** What the game leaves out this time is kept from before. */
function describe(id: string, info: RoomInfo, known: MapRoom | undefined): Unplaced {
  const targets = new Map(known?.exits.map(({ direction, target }) => [direction, target]));
  const given = givenCell(info);
  return {
    id,
    name: toPlainLine(info.name ?? known?.name ?? ""),
    area: toPlainLine(info.area ?? known?.area ?? ""),
    environment: toPlainLine(info.environment ?? known?.environment ?? ""),
    given: given ? cellKey(given) : known?.given,
    exits: inCompassOrder(info.exits ?? known?.exits ?? []).map((exit) => ({
      ...exit,
      target: exit.target ?? targets.get(exit.direction),
    })),
  };
}

export interface Journey {
  /** The room before, as the game described it. */
  from: RoomInfo | undefined;
  commands: readonly string[];
}

/** In a game that does not say where exits lead, learns it from the way that the player took. */
function learnWay(atlas: Atlas, room: Unplaced, { from, commands }: Journey): void {
  const before = atlas.get(from?.id);
  const taken = before && before.id !== room.id ? exitTaken(before, commands) : undefined;
  if (!before || !taken) return;
  if (from?.exits?.some(({ direction, target }) => direction === taken.direction && target)) return;
  atlas.put({ ...before, exits: withTarget(before.exits, taken.direction, room.id) });
  // A guess, which walking back will confirm or correct.
  const back = room.exits.find(
    ({ direction }) => direction === compassOf(taken.direction)?.opposite,
  );
  if (back) back.target ??= before.id;
}

/** Adds a room to the atlas, or brings it up to date. One with no id cannot be mapped. */
export function recordVisit(atlas: Atlas, info: RoomInfo, journey: Journey): void {
  if (info.id === undefined) return;
  const known = atlas.get(info.id);
  const room = describe(info.id, info, known);
  learnWay(atlas, room, journey);
  if (known && known.area === room.area && known.given === room.given) {
    atlas.put({ ...known, ...room });
  } else {
    atlas.remove(room.id);
    place(atlas, room, givenCell(info), journey.from?.id);
  }
  joinIslands(atlas, room.id);
}
