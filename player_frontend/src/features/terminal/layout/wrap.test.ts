import fc from "fast-check";
import { expect, it } from "vitest";
import { textWidth } from "./cell-width";
import { wrap } from "./wrap";

const rows = (text, columns) => wrap(text, columns).map(({ start, end }) => text.slice(start, end));

it.each([
  ["nothing", "", [""]],
  ["art that just fits", "  /\\    /\\", ["  /\\    /\\"]],
  ["art with blanks past the edge", "|  /\\  |      ", ["|  /\\  |  "]],
  ["a title centred for a wider screen", "        M U D", ["     M U D"]],
  ["words", "the quick brown fox", ["the quick", "brown fox"]],
  ["a word longer than a row", "  abcdefghijkl", ["  abcdefgh", "ijkl"]],
  ["wide characters", "日本語の文章です", ["日本語の文", "章です"]],
  ["accents that combine", "e\u0301".repeat(11), ["e\u0301".repeat(10), "e\u0301"]],
  ["tabs", "a\tb\tc", ["a\tb", "c"]],
])("wraps %s at ten columns", (_case, text, expected) => {
  expect(rows(text, 10)).toEqual(expected);
});

it("loses nothing but blanks, splits no character, and overfills no row", () => {
  const unit = fc.constantFrom("a", "word", " ", " ", "\t", "語", "😀", "\u0301", "🇪", "𝔞");
  fc.assert(
    fc.property(
      fc.string({ unit, maxLength: 200, size: "max" }),
      fc.integer({ min: 2, max: 40 }),
      (text, columns) => {
        const wrapped = rows(text, columns);
        expect(wrapped.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
        expect(wrapped.filter((row) => textWidth(row) > columns || !row.isWellFormed())).toEqual(
          [],
        );
      },
    ),
  );
});
