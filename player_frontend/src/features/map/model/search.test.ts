import { expect, it } from "vitest";
import { distancesFrom } from "./route";
import { findRooms } from "./search";
import { room, tour } from "./testing/tour";

it("ranks an exact name, then near names, then far ones, then a match by area", () => {
  const atlas = tour(
    room("lost", {}, { name: "Old Café" }),
    room("a", { east: "b" }, { name: "Street", area: "Cafe Quarter" }),
    room("b", { east: "c" }, { name: "Café Door" }),
    room("c", { east: "d" }, { name: "Cafe Yard" }),
    room("d", {}, { name: "Café" }),
    room("e", {}, { name: "Well" }),
  );
  const { best } = findRooms(atlas, " CAFE ", distancesFrom(atlas, "a"));
  expect(best.map(({ room, steps }) => `${room.id} ${steps}`)).toEqual([
    "d 3",
    "b 1",
    "c 2",
    "lost undefined",
    "a 0",
  ]);
});

it("lists only the nearest of many, and counts them all", () => {
  const atlas = tour(
    ...Array.from({ length: 100 }, (_, id) => room(`${id}`, { west: `${id - 1}` })),
  );
  const { best, total } = findRooms(atlas, "room", distancesFrom(atlas, "99"));
  expect([total, best.length, best[0]?.room.id, best.at(-1)?.room.id]).toEqual([
    100,
    30,
    "99",
    "70",
  ]);
});
