import { expect, it } from "vitest";
import { continuesProse } from "./prose";

const FULL = "The harbour wall runs east from here, slick with weed and crowded with gulls";

it.each([
  ["a sentence that goes on", FULL, "that watch the boats.", true],
  ["an indented first line", `   ${FULL}`, "that watch the boats.", true],
  ["a full line that ends a sentence", `${FULL}.`, "Steps lead down.", true],
  ["a line with room for the next word", "A gull is here", "and a crab", false],
  ["a nearly full line that ends a sentence", `${FULL.slice(0, 70)}.`, "A gull is here.", false],
  ["a line that the game did not wrap", `${FULL} and terns`, "that watch", false],
  ["a blank line", FULL, "", false],
  ["a new paragraph", FULL, "   Steps lead down.", false],
  ["a label", FULL, "Obvious exits: north", false],
  ["a list", FULL, "- a rope", false],
  ["a table", "Anselm   Tidecaller   Lamplighters".padEnd(76, "s"), "Bede   Docker", false],
  ["a map beside prose", `|#| ${FULL.slice(4)}`, "that watch", false],
  ["a rule", FULL, "==========", false],
])("judges %s", (_case, previous, next, joined) => {
  expect(continuesProse(previous, next)).toBe(joined);
});
