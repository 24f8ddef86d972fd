import { expect, it } from "vitest";
import { PacketShelf } from "./packet-shelf";
import { toPacket } from "./packets";

it("gives back the latest packet whole, as it grows and shrinks", () => {
  const shelf = new PacketShelf();
  const other = toPacket("Room.Items", { items: [] });
  shelf.put(toPacket("Room.Info", {}));
  shelf.put(other);
  for (const name of ["abcdef", "龍龍龍龍龍龍", "a", "🐉".repeat(5000), "half \ud83d", ""]) {
    const room = toPacket("Room.Info", { name });
    shelf.put(room);
    expect(shelf.packets()).toEqual([room, other]);
  }
});
