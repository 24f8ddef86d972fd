import type { Colour } from "../../../../lib/sgr";
import type { ActionOf } from "../../rules/schema";
import { colourNamed, SOME_COLOUR } from "../colours";

export const COLOUR_CODE = /<(?:\d{3}|[a-f]{3}|g\d\d|[FB][\da-f]{3}(?:[\da-f]{3})?)>/gi;

const BASIC = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];

type Look = Omit<ActionOf<"highlight">, "type">;

function readCode(code: string): Look {
  const digits = [...code].map((letter) => parseInt(letter, 16));
  const [a = 0, b = 0, c = 0] = digits;
  if (/^\d+$/.test(code)) {
    const fg = b < 8 ? b + (a === 1 ? 8 : 0) : undefined;
    return { fg, bg: c > 0 && c < 8 ? c : undefined, underline: a === 4 || undefined };
  }
  if (/^g/i.test(code))
    return { [code[0] === "g" ? "fg" : "bg"]: Math.min(255, 232 + Number(code.slice(1))) };
  if (code.length === 3) {
    return { [/^[a-f]/.test(code) ? "fg" : "bg"]: 16 + (a - 10) * 36 + (b - 10) * 6 + (c - 10) };
  }
  const hex = code.length === 4 ? code.slice(1).replace(/./g, "$&$&") : code.slice(1);
  return { [/^f/i.test(code) ? "fg" : "bg"]: `#${hex.toLowerCase()}` };
}

/** From words such as `bold Red b blue`, where a capital is bright, or codes such as `<128>`. */
export function tintinHighlight(text: string): ActionOf<"highlight"> {
  let look: Look = {};
  let layer: "fg" | "bg" = "fg";
  let light = false;
  for (const written of text.match(/<\w+>|[a-z]+/gi) ?? []) {
    const word = written.toLowerCase();
    const basic = BASIC.indexOf(word);
    const bright: boolean = light || /^[A-Z]/.test(written);
    const colour: Colour | undefined = basic === -1 ? colourNamed(word) : basic + (bright ? 8 : 0);
    if (written.replace(COLOUR_CODE, "") === "")
      look = { ...look, ...readCode(written.slice(1, -1)) };
    else if (word === "b" || word === "back") layer = "bg";
    else if (word === "light") light = true;
    else if (word === "bold") look.bold = true;
    else if (word.startsWith("under")) look.underline = true;
    else if (colour !== undefined) [look[layer], layer, light] = [colour, "fg", false];
  }
  const isPlain = Object.values(look).every((value) => value === undefined);
  return { type: "highlight", ...(isPlain ? { fg: SOME_COLOUR } : look) };
}
