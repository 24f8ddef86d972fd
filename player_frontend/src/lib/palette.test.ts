import { contrastRatio, parseHex, type Rgb } from "@maid/shared/theme";
import fc from "fast-check";
import { expect, it } from "vitest";
import { styleToCss } from "./palette";

const ansi = Array.from({ length: 16 }, (_, index): Rgb => [index * 17, 255, 255]);
const palette = { ansi, ink: [255, 255, 255], ground: [0, 0, 0], minimumContrast: 4.5 };

it.each([
  [{}, {}],
  [
    { fg: 1, bold: true },
    { color: "#99ffff", fontWeight: "bold" },
  ],
  [{ fg: 208 }, { color: "#ff8700" }],
  [{ fg: 255 }, { color: "#eeeeee" }],
  [{ bg: 0 }, {}],
  [{ inverse: true }, { color: "#000000", backgroundColor: "#ffffff" }],
  [{ underline: true, strike: true }, { textDecoration: "underline line-through" }],
])("draws %o", (style, css) => {
  expect(styleToCss(style, palette)).toEqual(css);
});

it("makes any colour readable on any other", () => {
  fc.assert(
    fc.property(fc.nat(255), fc.nat(255), fc.boolean(), (fg, bg, inverse) => {
      const { color, backgroundColor = "#000" } = styleToCss({ fg, bg, inverse }, palette);
      expect(contrastRatio(parseHex(color), parseHex(backgroundColor))).toBeGreaterThanOrEqual(4.5);
    }),
  );
});
