import { COMPASS_DIRECTIONS } from "@maid/shared/protocol";
import fc from "fast-check";
import { expect, it } from "vitest";
import { cells, room, tour } from "./testing/tour";

it.each([
  ["an exit into it", [room("a", { north: "b" }), room("b")], { a: "0,0,0", b: "0,1,0" }],
  ["an exit out of it", [room("a"), room("b", { up: "a" })], { a: "0,0,0", b: "0,0,-1" }],
  ["a named exit", [room("a", { portal: "b" }), room("b")], { a: "0,0,0", b: "1,1,0" }],
  [
    "the command sent",
    [room("a", { west: "" }), "look", "w", room("b")],
    { a: "0,0,0", b: "-1,0,0" },
  ],
  ["nothing, apart", [room("a"), room("b")], { a: "0,0,0", b: "3,0,0" }],
  ["the game's figures", [room("a", {}, { x: 4, y: -2.2, z: 1 })], { a: "4,-2,1" }],
  ["exits, when its figures are absurd", [room("a", {}, { x: 1e99, y: 0 })], { a: "0,0,0" }],
  [
    "exits, when the game gives every room one cell",
    [
      room("a", { east: "b" }, { x: 5, y: 5 }),
      room("b", { east: "c" }, { x: 5, y: 5 }),
      room("c", {}, { x: 5, y: 5 }),
    ],
    { a: "5,5,0", b: "6,5,0", c: "7,5,0" },
  ],
  [
    "a grid of its own in another area",
    [room("a", { east: "b" }), room("b", { west: "a" }, { area: "Wood" })],
    { a: "0,0,0", b: "0,0,0" },
  ],
  ["new figures", [room("a", {}, { x: 1, y: 1 }), room("a", {}, { x: 2, y: 2 })], { a: "2,2,0" }],
])("places a room by %s", (_case, visits, expected) => {
  expect(cells(tour(...visits))).toEqual(expected);
});

it("stretches the map when a loop ends on another room's cell, so that every exit still points true", () => {
  const atlas = tour(
    room("a", { north: "b" }),
    room("b", { east: "c" }),
    room("c", { south: "d" }),
    room("d", { west: "e" }),
    room("e"),
  );
  expect(cells(atlas)).toEqual({ a: "-1,0,0", b: "-1,1,0", c: "1,1,0", d: "1,0,0", e: "0,0,0" });
});

it("joins the part reached by a teleport to the rest once they meet", () => {
  const atlas = tour(
    room("a", { east: "b" }),
    room("b"),
    room("c", { south: "d" }),
    room("d", { south: "b" }),
  );
  const at = (id: string) => atlas.get(id)!;
  expect([at("d").x - at("b").x, at("d").y - at("b").y]).toEqual([0, 1]);
  expect([at("c").x - at("a").x, at("c").y - at("a").y]).toEqual([1, 2]);
});

it.each([
  ["one command", ["n"], ["b", undefined]],
  ["two that each name an exit", ["east", "north"], [undefined, undefined]],
  ["a teleport after a failed step", ["north", "recall"], [undefined, undefined]],
])("learns where an exit leads from %s", (_case, commands, targets) => {
  const start = room("a", { north: "", east: "" });
  const atlas = tour(start, ...commands, room("b"), start);
  expect(atlas.get("a")?.exits.map(({ target }) => target)).toEqual(targets);
});

it("keeps what a later package leaves out, and maps no room without an id", () => {
  const atlas = tour(room("a", { north: "b" }, { area: "Town" }), { name: "Maze" }, { id: "a" });
  expect([...atlas.rooms.values()]).toMatchObject([
    { name: "Room a", area: "Town", exits: [{ target: "b" }] },
  ]);
});

it("gives every room a cell of its own, however tangled the game", () => {
  const id = fc.constantFrom(..."abcdefghij", "__proto__");
  const figure = fc.option(fc.integer({ min: 0, max: 1 }), { nil: undefined });
  const exit = fc.record({ direction: fc.constantFrom(...COMPASS_DIRECTIONS, "in"), target: id });
  const visit = fc.record({
    id,
    area: fc.constantFrom("", "", "Wood"),
    x: figure,
    y: figure,
    exits: fc.array(exit, { maxLength: 4 }),
  });
  fc.assert(
    fc.property(fc.array(visit, { maxLength: 40, size: "max" }), (visits) => {
      const atlas = tour(...visits);
      expect(new Set(atlas.rooms.keys())).toEqual(new Set(visits.map((info) => info.id)));
      expect([...atlas.areas.values()].reduce((sum, area) => sum + area.size, 0)).toBe(
        atlas.rooms.size,
      );
      for (const mapped of atlas.rooms.values())
        expect(atlas.areas.get(mapped.area)?.at(mapped)).toBe(mapped);
    }),
  );
});
