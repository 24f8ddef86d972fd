import fc from "fast-check";
import { expect, it } from "vitest";
import { makeLines } from "../../../stores/testing/make-lines";
import { Layout, placeOfRow } from "./layout";

/** An array's own `at` would count a negative index from the end. */
const listOf = (lines) => ({ length: lines.length, at: (index) => lines[index] });
const layoutOf = (lines, columns, narrow = false) =>
  new Layout(listOf(lines), { columns, joinProse: narrow, keepDrawings: narrow });
const texts = (rows) => rows.map(({ paragraph, start, end }) => paragraph.text.slice(start, end));

const FULL = "The harbour wall runs east from here, slick with weed and crowded with gulls";

it("puts an echo after the prompt that it closed, and marks every other kind of line", () => {
  const lines = makeLines(
    { styled: "hp>", channel: "prompt" },
    { styled: "look", kind: "echo" },
    { styled: "north", kind: "echo" },
    { styled: "Lost", kind: "warning" },
  );
  expect(texts(layoutOf(lines, 40).lastRows(9))).toEqual(["hp> look", "› north", "! Lost"]);
});

it("joins prose only when it came in one message", () => {
  const lines = makeLines(FULL, "that watch.", FULL, { styled: "that wait.", seq: 2 });
  const rows = texts(layoutOf(lines, 60, true).lastRows(9));
  expect([rows[1], rows[3], rows[4]]).toEqual([
    "crowded with gulls that watch.",
    "crowded with gulls",
    "that wait.",
  ]);
});

it("leaves a wide table unbroken, but not one odd line or a prompt", () => {
  const wide = "name      level      class      guild";
  const lines = makeLines(wide, wide, "text", wide, { styled: wide, channel: "prompt" });
  const rows = layoutOf(lines, 20, true).lastRows(99);
  expect(rows.filter(({ overflows }) => overflows).map((row) => placeOfRow(row).id)).toEqual([
    1, 2,
  ]);
});

it("gives the text between two places without its own breaks", () => {
  const layout = layoutOf(makeLines("one two three four", "", "five six"), 8);
  expect(layout.textBetween({ id: 1, offset: 4 }, { id: 3, offset: 4 })).toBe(
    "two three four\n\nfive",
  );
});

it("reads only a screenful of a long transcript", () => {
  const lines = makeLines(...Array(10_000).fill(FULL));
  const read = new Set();
  const list = { length: lines.length, at: (index) => (read.add(index), lines[index]) };
  new Layout(list, { columns: 40, joinProse: true, keepDrawings: true }).lastRows(50);
  expect(read.size).toBeLessThan(600);
});

it("reaches the same rows by scrolling as by laying everything out", () => {
  const line = fc.record({
    styled: fc.oneof(fc.lorem({ maxCount: 20 }), fc.constantFrom("", FULL)),
    kind: fc.constantFrom("game", "game", "echo", "info"),
    channel: fc.constantFrom("main", "prompt"),
  });
  const moves = fc.integer({ min: -30, max: 30 });
  fc.assert(
    fc.property(fc.array(line, { minLength: 1 }), fc.nat(), moves, (given, seed, distance) => {
      const layout = layoutOf(makeLines(...given), 20, true);
      const all = layout.lastRows(10_000);
      const from = seed % all.length;
      const to = Math.max(0, Math.min(from + distance, all.length - 1));
      const reached = layout.move(placeOfRow(all[from]), distance);
      expect(layout.rowsFrom(reached, 5)).toEqual(all.slice(to, to + 5));
    }),
  );
});
