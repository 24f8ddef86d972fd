import colours from "color-name";
import type { Style } from "../../text/style";

const [BOLD, ITALIC, UNDERLINE, STRIKE] = [1, 3, 4, 9];

const ATTRIBUTES = new Map<string, number>([
  ...["b", "bold", "strong", "h", "high", "h1", "h2", "h3", "h4", "h5", "h6"].map(
    (name) => [name, BOLD] as const,
  ),
  ...["i", "italic", "em"].map((name) => [name, ITALIC] as const),
  ...["u", "underline"].map((name) => [name, UNDERLINE] as const),
  ...["s", "strikeout"].map((name) => [name, STRIKE] as const),
]);

/** The arguments of each colour tag in order. */
export const COLOUR_TAGS = new Map([
  ["color", ["fore", "back"]],
  ["c", ["fore", "back"]],
  ["font", ["face", "size", "color", "back"]],
]);

/** SGR parameters that make a change, and those that take it back. */
export interface StyleChange {
  on: string;
  off: string;
}

/** The tags that anyone may use, players included. */
export function isStyleTag(name: string): boolean {
  return ATTRIBUTES.has(name) || COLOUR_TAGS.has(name);
}

function toRgb(colour = ""): string | undefined {
  const [name = ""] = colour.toLowerCase().split(",");
  const hex = /^#([\da-f]{6})$/.exec(name)?.[1];
  if (hex) return Buffer.from(hex, "hex").join(";");
  return Object.hasOwn(colours, name) ? colours[name as keyof typeof colours].join(";") : undefined;
}

export function styleChanges(
  name: string,
  values: Map<string, string>,
  style: Style,
): StyleChange[] {
  const attribute = ATTRIBUTES.get(name);
  if (attribute !== undefined) {
    const off = attribute === BOLD ? 22 : 20 + attribute;
    return style.has(attribute) ? [] : [{ on: `${attribute}`, off: `${off}` }];
  }
  const [fore, back] = [
    toRgb(values.get("fore") ?? values.get("color")),
    toRgb(values.get("back")),
  ];
  return [
    ...(fore ? [{ on: `38;2;${fore}`, off: style.foreground || "39" }] : []),
    ...(back ? [{ on: `48;2;${back}`, off: style.background || "49" }] : []),
  ];
}
