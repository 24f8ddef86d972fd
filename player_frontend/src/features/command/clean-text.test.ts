import { expect, it } from "vitest";
import { cleanPaste } from "./clean-text";

it.each([
  ["look\r\n", ["look"], false],
  ["a\n\nb\rc\u2028d", ["a", "", "b", "c", "d"], false],
  ["a\tb", ["a b"], false],
  ["\x1b[31mred\x00\u202e\u200b", ["red"], true],
  ["👩‍🚀", ["👩‍🚀"], false],
])("cleans %j", (text, lines, stripped) => {
  expect(cleanPaste(text)).toEqual({ lines, stripped });
});
