import { parseHex, readableOn, readToken, toHex, type Rgb } from "@maid/shared/theme";
import type { Colour, Style } from "./sgr";

/** The theme's colours for game text, as they are in force. */
export interface Palette {
  ansi: readonly Rgb[];
  ink: Rgb;
  /** The background, among those that game text stands on, with the least contrast. */
  ground: Rgb;
  minimumContrast: number;
}

export function readPalette(minimumContrast: number): Palette {
  const read = (token: string): Rgb => parseHex(readToken(token)) ?? [0, 0, 0];
  return {
    ansi: Array.from({ length: 16 }, (_, index) => read(`--ansi-${index}`)),
    ink: read("--color-ink"),
    ground: read("--color-raised"),
    minimumContrast,
  };
}

function toRgb(colour: Colour, { ansi, ink }: Palette): Rgb {
  if (typeof colour === "string") return parseHex(colour) ?? ink;
  if (colour < 16) return ansi[colour] ?? ink;
  if (colour >= 232) {
    const grey = 8 + (colour - 232) * 10;
    return [grey, grey, grey];
  }
  const level = (divisor: number): number => {
    const step = Math.floor((colour - 16) / divisor) % 6;
    return step === 0 ? 0 : 55 + step * 40;
  };
  return [level(36), level(6), level(1)];
}

/** Games say "on black" for "on the usual background", which on a light theme is not black. */
export function onPaper(style: Style): Style {
  return style.bg === 0 ? { ...style, bg: undefined } : style;
}

export interface SpanCss {
  color?: string;
  backgroundColor?: string;
  fontWeight?: "bold";
  fontStyle?: "italic";
  textDecoration?: string;
}

/** How a style looks outside the terminal: as in it, bold is bright and all text can be read. */
export function styleToCss(given: Style, palette: Palette): SpanCss {
  const style = onPaper(given);
  const css: SpanCss = {};
  const fg = style.bold && typeof style.fg === "number" && style.fg < 8 ? style.fg + 8 : style.fg;
  if (fg !== undefined || style.bg !== undefined || style.inverse) {
    const ink = fg === undefined ? palette.ink : toRgb(fg, palette);
    const ground = style.bg === undefined ? palette.ground : toRgb(style.bg, palette);
    const [front, back] = style.inverse ? [ground, ink] : [ink, ground];
    css.color = toHex(readableOn(front, back, palette.minimumContrast));
    if (back !== palette.ground) css.backgroundColor = toHex(back);
  }
  if (style.bold) css.fontWeight = "bold";
  if (style.italic) css.fontStyle = "italic";
  const lines = [style.underline && "underline", style.strike && "line-through"].filter(Boolean);
  if (lines.length > 0) css.textDecoration = lines.join(" ");
  return css;
}
