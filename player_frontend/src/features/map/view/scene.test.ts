import { expect, it } from "vitest";
import { room, tour } from "../model/testing/tour";
import { buildScene } from "./scene";

const WINDOW = { area: "", x: 0, y: 0, z: 0, columns: 3, rows: 3 };

it.each([
  [
    "a passage",
    [room("a", { east: "b" }), room("b", { west: "a" })],
    ["passage"],
    ["room", "room"],
  ],
  ["a one-way exit", [room("a", { east: "b" }), room("b")], ["passage", "arrow"], ["room", "room"]],
  ["fog behind a lock", [room("a", { east: "b!" })], ["faint", "locked"], ["room", "fog"]],
  ["stairs to another level", [room("a", { up: "b" }), room("b")], ["stair"], ["room"]],
  [
    "a named exit",
    [room("a", { in: "b" }), room("b", { out: "a" })],
    ["unusual"],
    ["room", "room"],
  ],
  [
    "another area",
    [room("a", { east: "b" }), room("b", {}, { area: "Wood" })],
    ["passage"],
    ["room", "elsewhere"],
  ],
])("draws %s", (_case, visits, strokes, spots) => {
  const scene = buildScene(tour(...visits), WINDOW);
  expect([...scene.strokes.keys()]).toEqual(strokes);
  expect([...scene.spots.values()].map(({ kind }) => kind)).toEqual(spots);
});

it("holds only the rooms in the window", () => {
  const row = Array.from({ length: 500 }, (_, x) => room(`${x}`, {}, { x, y: 0 }));
  expect(buildScene(tour(...row), { ...WINDOW, x: 250 }).spots.size).toBe(7);
});
