import { expect, it } from "vitest";
import { describeLink, findLinks } from "./links";

it.each([
  ["See https://example.org/a.", ["https://example.org/a"]],
  [
    "(http://example.org), 'https://example.org/b'!",
    ["http://example.org", "https://example.org/b"],
  ],
  ["https://example.org/Tide_(sea).", ["https://example.org/Tide_(sea)"]],
  ["javascript://alert(1) ftp://example.org http://...", []],
])("finds the addresses in %s", (text, urls) => {
  expect(findLinks(text).map(({ start, end }) => text.slice(start, end))).toEqual(urls);
});

it("takes the game's links first, and only those that are safe", () => {
  const command = { start: 0, end: 23, command: "read sign" };
  const script = { start: 24, end: 28, url: "javascript:alert(1)" };
  expect(findLinks("see https://example.org here", [script, command])).toEqual([command]);
});

it("does not let a hint hide what a link does", () => {
  expect(describeLink({ start: 0, end: 1, hint: "Free gold", command: "drop all" })).toBe(
    "Free gold (drop all)",
  );
});
