import fc from "fast-check";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { contrastRatio, minimumContrast, parseHex, readableOn, THEMES } from ".";

const css = readFileSync(new URL("theme.css", import.meta.url), "utf8");

/** The dark theme is the base, which the others override. */
function tokensOf(theme) {
  const [base, ...overrides] = css.split(":root[data-theme=");
  const own = overrides.find((block) => block.startsWith(`"${theme}"`)) ?? "";
  return Object.fromEntries(
    [...(base + own).matchAll(/--(?:color-)?([\w-]+): (#\w+);/g)].map(([, name, hex]) => [
      name,
      parseHex(hex),
    ]),
  );
}

const TEXT = ["ink", "soft", "muted", "accent", "success", "warning", "danger"];
const ANSI = Array.from({ length: 15 }, (_, index) => `ansi-${index + 1}`);

it.each(THEMES)("gives text and controls their contrast in the %s theme", (theme) => {
  const tokens = tokensOf(theme);
  const poor = (fronts, backs, least) =>
    fronts.flatMap((front) =>
      backs
        .filter((back) => contrastRatio(tokens[front], tokens[back]) < least)
        .map((back) => `${front} on ${back}`),
    );
  expect([
    ...poor(TEXT, ["page", "surface", "raised"], minimumContrast(theme)),
    ...poor(ANSI, ["page"], minimumContrast(theme)),
    ...poor(["on-accent"], ["accent"], minimumContrast(theme)),
    ...poor(["edge", "hp", "mp", "sp", "xp"], ["page", "surface"], 3),
  ]).toEqual([]);
});

it("makes any colour readable on any other", () => {
  const colour = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255));
  fc.assert(
    fc.property(
      colour,
      colour,
      (front, back) => contrastRatio(readableOn(front, back, 4.5), back) >= 4.5,
    ),
  );
});
