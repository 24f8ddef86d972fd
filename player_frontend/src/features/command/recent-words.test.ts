import { expect, it } from "vitest";
import { wordsStarting } from "./recent-words";

it.each([
  ["gob", ["goblet", "Goblin"]],
  ["2.GOBLI", ["2.Goblin"]],
  ["ár", ["árbol"]],
  ["goblet", []],
  ["", []],
])("completes %j", (start, words) => {
  expect(wordsStarting(start, ["A goblin by el árbol.", "Goblin!", "'A goblet.'"])).toEqual(words);
});
