import type { Area } from "./area";
import type { Atlas } from "./atlas";
import { cellKey, compassOf, shifted, type Cell } from "./cell";
import type { MapRoom } from "./room";

/** Making room by moving half an area costs a write for each room, so a large one is left as it is. */
const LARGEST_STRETCHED = 1500;
const ISLAND_GAP = 3;

export type Unplaced = Omit<MapRoom, keyof Cell | "island">;

interface Neighbour {
  room: MapRoom;
  /** From the neighbour to the room in question. Absent when a named exit joins them. */
  step: Cell | undefined;
}

function isPinned(room: MapRoom): boolean {
  return room.given === cellKey(room);
}

function neighboursOf(atlas: Atlas, room: Unplaced): Neighbour[] {
  const inward = atlas
    .roomsLeadingTo(room.id)
    .flatMap((from) =>
      from.exits
        .filter(({ target }) => target === room.id)
        .map(({ direction }) => ({ room: from, step: compassOf(direction) })),
    );
  const outward = room.exits.flatMap(({ direction, target }) => {
    const to = atlas.get(target);
    return to ? [{ room: to, step: compassOf(compassOf(direction)?.opposite ?? "") }] : [];
  });
  return [...inward, ...outward].filter(
    ({ room: other }) => other.area === room.area && other.id !== room.id,
  );
}

/** Opens an empty row or column at `cell`, which keeps every straight exit straight. */
function stretch(atlas: Atlas, area: Area, cell: Cell, step: Cell): void {
  if (step.z !== 0 || area.size > LARGEST_STRETCHED) return;
  const rooms = area.rooms();
  if (rooms.filter(isPinned).length > 1) return;
  const axis = step.x === 0 ? "y" : "x";
  const beyond = rooms.filter((room) => (room[axis] - cell[axis]) * step[axis] >= 0);
  atlas.shift(beyond, { x: 0, y: 0, z: 0, [axis]: step[axis] });
}

function placeByExits(atlas: Atlas, room: Unplaced, cameFrom: string | undefined): void {
  const area = atlas.areas.get(room.area);
  const merit = ({ room: { id }, step }: Neighbour): number =>
    (step ? 2 : 0) + (id === cameFrom ? 1 : 0);
  const [best] = neighboursOf(atlas, room).sort((a, b) => merit(b) - merit(a));
  if (!area || !best) {
    atlas.put({ ...room, x: area ? area.eastEdge + ISLAND_GAP : 0, y: 0, z: 0, island: room.id });
    return;
  }
  const { room: neighbour, step } = best;
  const cell = shifted(neighbour, step ?? { x: 0, y: 0, z: 0 });
  if (step && area.at(cell)) stretch(atlas, area, cell, step);
  atlas.put({ ...room, ...cell, island: neighbour.island });
}

/** Puts a room that is not in the atlas where the game says or else, or if that is taken, where its exits suggest. */
export function place(
  atlas: Atlas,
  room: Unplaced,
  given: Cell | undefined,
  cameFrom: string | undefined,
): void {
  const occupant = given && atlas.areas.get(room.area)?.at(given);
  if (!given || occupant?.given === room.given) return placeByExits(atlas, room, cameFrom);
  if (occupant) atlas.remove(occupant.id);
  atlas.put({ ...room, ...given, island: "" });
  if (occupant) atlas.put(occupant);
}

/** When a room links two parts that were laid out apart, as after a teleport, brings them together. */
export function joinIslands(atlas: Atlas, id: string): void {
  const room = atlas.get(id);
  const area = room && atlas.areas.get(room.area);
  if (!room || !area) return;
  const link = neighboursOf(atlas, room).find(
    (other) => other.step && other.room.island !== room.island,
  );
  if (!link?.step) return;

  const gap = shifted(shifted(link.room, link.step), room, -1);
  const rooms = area.rooms();
  const membersOf = ({ island }: MapRoom): MapRoom[] =>
    rooms.filter((other) => other.island === island);
  const [move] = [
    { members: membersOf(room), by: gap, island: link.room.island },
    {
      members: membersOf(link.room),
      by: shifted({ x: 0, y: 0, z: 0 }, gap, -1),
      island: room.island,
    },
  ]
    .filter(({ members, by }) =>
      members.every((member) => {
        const occupant = area.at(shifted(member, by));
        return !isPinned(member) && (!occupant || occupant.island === member.island);
      }),
    )
    .sort((a, b) => a.members.length - b.members.length);
  if (move) atlas.shift(move.members, move.by, move.island);
}
