import { expect, it } from "vitest";
import { createFinder, findMatches, stepMatch } from "./find-text";

it("finds plain text in any letter case", () => {
  expect(createFinder("É.(")("é.( éx( É.(")).toEqual([
    { start: 0, end: 3 },
    { start: 8, end: 11 },
  ]);
  expect(createFinder("")("text")).toEqual([]);
});

it("steps from the newest match, and goes round at either end", () => {
  const lines = ["a a", "b", "a"].map((text, id) => ({ id, text }));
  const matches = findMatches(lines, createFinder("a"));
  const step = (from, direction) => matches.indexOf(stepMatch(matches, matches[from], direction));
  expect([step(-1, -1), step(2, -1), step(1, -1), step(0, -1)]).toEqual([2, 1, 0, 2]);
  expect([step(0, 1), step(2, 1)]).toEqual([1, 0]);
});
