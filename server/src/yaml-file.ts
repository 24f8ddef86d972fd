import {
  isMap,
  isNode,
  isSeq,
  LineCounter,
  parseDocument,
  type Document,
  type YAMLError,
} from "yaml";

export type Path = readonly PropertyKey[];

/** A file that an operator or a builder wrote, which can tell the line of any value in it. */
export interface YamlFile {
  document: Document.Parsed;
  /** Why it is not YAML, with the place and the cure. */
  fault: string | undefined;
  /** Such as `rooms.yaml:41`. For a path that is missing, the place of as much as is there. */
  locate(path: Path): string;
}

/** Windows editors save UTF-16 as readily as UTF-8. Bytes that are neither become U+FFFD. */
export function decodeText(bytes: Buffer): string {
  const mark = bytes.toString("hex", 0, 2);
  const encoding = mark === "fffe" ? "utf-16le" : mark === "feff" ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/** Text from a web page has no-break spaces where YAML needs plain ones. Values keep theirs. */
function mendSpacing(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/^[ \u00a0-]*(?:[\w-]+:[ \u00a0]+)?/gm, (lead) => lead.replaceAll("\u00a0", " "));
}

function offsetOf(node: unknown, [step, ...rest]: Path): number | undefined {
  if (step === undefined) return undefined;
  const pair = isMap(node) ? node.items.find(({ key }) => String(key) === step) : undefined;
  const item = isSeq(node) ? node.items[Number(step)] : undefined;
  const start = pair?.key ?? item;
  return isNode(start) ? (offsetOf(pair?.value ?? item, rest) ?? start.range?.[0]) : undefined;
}

function explain({ code, message, pos }: YAMLError, text: string): string {
  if (text.startsWith("```", pos[0])) return "the backticks are no part of the YAML. Remove them.";
  if (code === "DUPLICATE_KEY") return "this key is used twice. Rename or remove one.";
  if (code === "MULTIPLE_DOCS") return 'a file is one document. Remove the "---".';
  if (code === "TAB_AS_INDENT") return "this line is indented with a tab. Use spaces.";
  return `this is not YAML (${message}). Check the indent, put a space after each key's colon, and put single quotes round text that holds ": " or a backslash, or begins with a symbol.`;
}

export function parseYaml(name: string, typed: string): YamlFile {
  const text = mendSpacing(typed);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: "error" });
  const at = (offset = 0): string => `${name}:${lineCounter.linePos(offset).line || 1}`;
  // What follows the first slip in a file is mostly its echo.
  const [slip] = document.errors;
  return {
    document,
    fault: slip && `${at(slip.pos[0])}: ${explain(slip, text)}`,
    locate: (path) => at(offsetOf(document.contents, path)),
  };
}
