/** A place in the palette of 256, or `#rrggbb`. */
export type Colour = number | string;

const FLAGS = { bold: 1, dim: 2, italic: 3, underline: 4, inverse: 7, strike: 9 } as const;
type Flag = keyof typeof FLAGS;

export type Style = { fg?: Colour; bg?: Colour } & { [Name in Flag]?: true };

export interface Span {
  text: string;
  style: Style;
}

export const RESET = "\x1b[0m";

const SGR = /\x1b\[([0-9;:]*)m/g;
const SETS = new Map<number, Flag>(
  Object.entries(FLAGS).map(([flag, code]) => [code, flag as Flag]),
);
const CLEARS: Record<number, (keyof Style)[]> = {
  22: ["bold", "dim"],
  23: ["italic"],
  24: ["underline"],
  27: ["inverse"],
  29: ["strike"],
  39: ["fg"],
  49: ["bg"],
};

/** Takes `5, n` or `2, r, g, b` from the front of the codes. */
function takeColour(codes: number[]): Colour | undefined {
  const isRgb = codes.shift() === 2;
  const bytes = codes.splice(0, isRgb ? 3 : 1).map((code) => Math.min(code, 255));
  if (!isRgb) return bytes[0];
  if (bytes.length < 3) return undefined;
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

/** The colon form may name a colour space, as in `38:2::r:g:b`, or a kind of underline, as in `4:3`. */
function withoutColons(parameters: string): string {
  return parameters
    .replace(/:2:\d*(:\d*:\d*:\d*)/g, ":2$1")
    .replace(/(^|;)4:(\d*)/g, (_, before: string, kind) => before + (kind === "0" ? "24" : "4"))
    .replaceAll(":", ";");
}

function applyCodes(before: Style, parameters: string): Style {
  let style = { ...before };
  const codes = (parameters.includes(":") ? withoutColons(parameters) : parameters)
    .split(";")
    .map(Number);
  for (let code = codes.shift(); code !== undefined; code = codes.shift()) {
    const flag = SETS.get(code);
    const [tens, unit] = [Math.floor(code / 10), code % 10];
    if (code === 0) style = {};
    else if (flag) style[flag] = true;
    else if (code === 38 || code === 48) style[tens === 3 ? "fg" : "bg"] = takeColour(codes);
    // The colour of an underline is not shown, but its numbers must not be read as codes.
    else if (code === 58) takeColour(codes);
    else if (unit < 8 && (tens === 3 || tens === 9)) style.fg = unit + (tens === 9 ? 8 : 0);
    else if (unit < 8 && (tens === 4 || tens === 10)) style.bg = unit + (tens === 10 ? 8 : 0);
    else for (const name of CLEARS[code] ?? []) delete style[name];
  }
  return style;
}

const PLAIN: Style = {};
const MOST_REMEMBERED = 5000;
const written = new WeakMap<Style, string>();
const transitions = new Map<Style, Map<string, Style>>();
let remembered = 0;

/** `applyCodes`, remembered: a game uses the same few codes on every line. Styles are shared, so never change one. */
function nextStyle(before: Style, parameters: string): Style {
  if (parameters === "0") return PLAIN;
  let style = transitions.get(before)?.get(parameters);
  if (style) return style;
  if (++remembered % MOST_REMEMBERED === 0) transitions.clear();
  style = applyCodes(before, parameters);
  const known = transitions.get(before) ?? new Map<string, Style>();
  transitions.set(before, known.set(parameters, style));
  return style;
}

/** The runs of equally styled text. Their texts, joined, are the text without its SGR. */
export function parseSgr(styled: string): Span[] {
  const spans: Span[] = [];
  let style = PLAIN;
  // Split by a pattern with one group, the parts are text and parameters in turn.
  styled.split(SGR).forEach((part, index) => {
    if (index % 2 === 1) style = nextStyle(style, part);
    else if (part !== "") spans.push({ text: part, style });
  });
  return spans;
}

function colourCodes(colour: Colour, base: 30 | 40): string {
  if (typeof colour === "string") {
    const value = parseInt(colour.slice(1), 16);
    return `${base + 8};2;${value >> 16};${(value >> 8) & 255};${value & 255}`;
  }
  if (colour < 16) return String(colour < 8 ? base + colour : base + 52 + colour);
  return `${base + 8};5;${colour}`;
}

/** The parameters that turn the default style into this one; empty for the default itself. */
function parametersOf(style: Style): string {
  if (style === PLAIN) return "";
  const known = written.get(style);
  if (known !== undefined) return known;
  const codes: (string | number)[] = [];
  for (const [code, flag] of SETS) if (style[flag]) codes.push(code);
  if (style.fg !== undefined) codes.push(colourCodes(style.fg, 30));
  if (style.bg !== undefined) codes.push(colourCodes(style.bg, 40));
  const parameters = codes.join(";");
  written.set(style, parameters);
  return parameters;
}

/** What `over` does not name stays as it was. */
export function overlay(style: Style, over: Style): Style {
  const parameters = parametersOf(over);
  return parameters === "" ? style : nextStyle(style, parameters);
}

export function spansToSgr(spans: readonly Span[]): string {
  // Joined in one go, the result is one flat string and not a tree of pieces that the transcript keeps.
  const parts: string[] = [];
  for (const { text, style } of spans) {
    const parameters = parametersOf(style);
    if (parameters === "") parts.push(text);
    else parts.push("\x1b[", parameters, "m", text, RESET);
  }
  return parts.join("");
}

/** The code that a following line needs in order to go on in the style that this one ends in. */
export function openStyle(styled: string): string {
  const last = styled.lastIndexOf("\x1b");
  if (last === -1 || styled.startsWith(RESET, last)) return "";
  let style = PLAIN;
  for (const [, parameters = ""] of styled.matchAll(SGR)) style = nextStyle(style, parameters);
  const parameters = parametersOf(style);
  return parameters && `\x1b[${parameters}m`;
}
