import { stripSgr } from "@maid/shared/protocol";
import fc from "fast-check";
import { expect, it } from "vitest";
import { openStyle, parseSgr, spansToSgr } from "./sgr";
import { restyle, sliceSpans } from "./spans";

it.each([
  ["31", { fg: 1 }],
  ["1;30", { bold: true, fg: 0 }],
  ["92;104", { fg: 10, bg: 12 }],
  ["38;5;208;4", { fg: 208, underline: true }],
  ["48;2;1;2;300", { bg: "#0102ff" }],
  ["38:2::1:2:3", { fg: "#010203" }],
  ["4:3", { underline: true }],
  ["4;4:0", {}],
  ["58;5;1;3", { italic: true }],
  ["31m\x1b[39m\x1b[1", { bold: true }],
  ["1;2;22", {}],
  ["31;", {}],
  ["38;2;7", {}],
  ["5;8;999", {}],
])("reads ESC[%sm", (codes, style) => {
  expect(parseSgr(`\x1b[${codes}mX`)).toEqual([{ text: "X", style }]);
});

it("carries an open style to the next line, and nothing after a reset", () => {
  expect(openStyle("\x1b[1mA\x1b[31mB")).toBe("\x1b[1;31m");
  expect(openStyle("\x1b[31mA\x1b[0mB")).toBe("");
});

const codes = fc.array(fc.nat(110), { maxLength: 5 }).map((list) => `\x1b[${list.join(";")}m`);
const styledText = fc.array(fc.oneof(codes, fc.string())).map((parts) => parts.join(""));
const byCharacter = (spans) =>
  spans.flatMap(({ text, style }) => [...text].map((character) => [character, style]));

it("keeps the text and its styles through parsing and writing", () => {
  fc.assert(
    fc.property(styledText, (styled) => {
      const written = spansToSgr(parseSgr(styled));
      expect(stripSgr(written)).toBe(stripSgr(styled));
      expect(byCharacter(parseSgr(written))).toEqual(byCharacter(parseSgr(styled)));
    }),
  );
});

it("restyles a stretch across spans, and slices it out", () => {
  const spans = restyle(parseSgr("ab\x1b[31mcd"), { start: 1, end: 3 }, { bold: true });
  expect(spansToSgr(sliceSpans(spans, 1))).toBe(
    "\x1b[1mb\x1b[0m\x1b[1;31mc\x1b[0m\x1b[31md\x1b[0m",
  );
});
