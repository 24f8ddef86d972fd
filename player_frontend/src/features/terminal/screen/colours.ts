import { readToken, toHex } from "@maid/shared/theme";
import type { ITheme } from "@xterm/xterm";
import type { Palette } from "../../../lib/palette";
import type { Style } from "../../../lib/sgr";
import type { LineKind } from "../../../stores/transcript";

const HUES = ["Black", "Red", "Green", "Yellow", "Blue", "Magenta", "Cyan", "White"];
const ANSI_NAMES = [...HUES.map((hue) => hue.toLowerCase()), ...HUES.map((hue) => `bright${hue}`)];

export function xtermTheme({ ansi, ink }: Palette): ITheme {
  return {
    ...Object.fromEntries(ansi.map((colour, index) => [ANSI_NAMES[index], toHex(colour)])),
    foreground: toHex(ink),
    background: readToken("--color-page"),
  };
}

/** The styles of all that the terminal adds to the game's own text. */
export type Looks = Record<LineKind | "faint" | "selection" | "match" | "currentMatch", Style>;

/** A token as `#rrggbb`, which a minifier may have shortened. */
function token(name: string): string {
  return readToken(`--color-${name}`).replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3");
}

export function readLooks(): Looks {
  const block = (name: string): Style => ({
    fg: token("page"),
    bg: token(name),
    inverse: undefined,
  });
  return {
    game: {},
    echo: { fg: token("accent") },
    info: { fg: token("soft"), italic: true },
    warning: { fg: token("warning") },
    error: { fg: token("danger") },
    faint: { fg: token("muted") },
    selection: block("accent"),
    match: block("soft"),
    currentMatch: { ...block("warning"), underline: true },
  };
}
