import { DIRECTIONS } from "../directions";
import { defined, type Pack } from "./pack";

/** A way back shares the door. It is never locked or hidden, so that no one is shut in. */
function addWaysBack({ rooms }: Pack): void {
  for (const room of rooms.values()) {
    for (const [name, { to, door, oneWay, portal }] of room.exits) {
      const opposite = DIRECTIONS.get(name)?.opposite;
      const { exits } = defined(rooms, to);
      if (!opposite || oneWay || portal || exits.has(opposite)) continue;
      exits.set(opposite, { to: room.id, door, oneWay: false, portal: false });
    }
  }
}

function sortExits({ rooms }: Pack): void {
  const order = [...DIRECTIONS.keys()];
  const rank = (name: string): number => (order.includes(name) ? order.indexOf(name) : Infinity);
  for (const room of rooms.values()) {
    room.exits = new Map([...room.exits].sort(([a], [b]) => rank(a) - rank(b)));
  }
}

/** Each room lies one step from its neighbour, counting out from those that give `at`. */
function addCoordinates({ rooms, manifest }: Pack): void {
  defined(rooms, manifest.start).at ??= [0, 0, 0];
  const placed = [...rooms.values()].filter((room) => room.at);
  for (const { at: [x, y, z] = [0, 0, 0], exits } of placed) {
    for (const [name, exit] of exits) {
      const step = DIRECTIONS.get(name)?.step;
      const next = defined(rooms, exit.to);
      if (!step || exit.portal || next.at) continue;
      next.at = [x + step[0], y + step[1], z + step[2]];
      placed.push(next);
    }
  }
}

/** Fills in what an author may leave out of the map. */
export function layOut(pack: Pack): void {
  addWaysBack(pack);
  sortExits(pack);
  addCoordinates(pack);
}
