import type { TextLink } from "@maid/shared/protocol";

/** Only the 16 ANSI colours, so that the client's themes decide how they look. */
const STYLES = {
  title: "1;36",
  strong: "1",
  faint: "90",
  command: "36",
  npc: "33",
  player: "35",
  item: "32",
  foe: "31",
  good: "1;32",
  bad: "1;31",
  quest: "1;33",
  channel: "34",
};
type Style = keyof typeof STYLES;

interface Span {
  text: string;
  style?: Style;
  command?: string;
}

/** A string is always shown as it is: only code can add a colour or a link. */
export type Text = string | number | Span | readonly Text[];

export interface Rendered {
  text: string;
  links: TextLink[] | undefined;
}

export function t(strings: TemplateStringsArray, ...values: Text[]): Text {
  return strings.map((literal, index) => [literal, values[index] ?? ""]);
}

export function styled(style: Style, text: string, command?: string): Text {
  return { text, style, command };
}

export function link(command: string, label = command): Text {
  return styled("command", label, command);
}

export function join(parts: readonly Text[], separator: string): Text {
  return parts.map((part, index) => (index === 0 ? part : [separator, part]));
}

/** One line for each part that is there. */
export function lines(...parts: (Text | undefined | false)[]): Text {
  return join(
    parts.filter((part) => part !== undefined && part !== false),
    "\n",
  );
}

/** "a, b and c". */
export function listed(parts: readonly Text[]): Text {
  if (parts.length < 2) return parts;
  return [join(parts.slice(0, -1), ", "), " and ", parts.slice(-1)];
}

/** A pack's prose, in which a command between backticks becomes a link. */
export function prose(source: string): Text {
  return source.split(/`([^`\n]+)`/).map((part, index) => (index % 2 === 1 ? link(part) : part));
}

/** A pack's prose for a panel, which has no links. */
export function plainProse(source: string): string {
  return source.replace(/`([^`\n]+)`/g, "“$1”");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function render(source: Text): Rendered {
  const links: TextLink[] = [];
  let text = "";
  let offset = 0;
  function add(part: Text): void {
    if (typeof part !== "object") return add({ text: String(part) });
    if (!("text" in part)) return part.forEach(add);
    const end = offset + part.text.length;
    if (part.command) links.push({ start: offset, end, command: part.command });
    text += part.style ? `\x1b[${STYLES[part.style]}m${part.text}\x1b[0m` : part.text;
    offset = end;
  }
  add(source);
  return { text, links: links.length > 0 ? links : undefined };
}
