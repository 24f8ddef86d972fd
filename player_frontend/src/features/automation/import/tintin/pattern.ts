import { escapeRegex } from "../../matching/pattern";
import { Skip } from "../faults";
import { fromPcre } from "../pcre";
import { closingBrace } from "./syntax";

const CLASSES = new Map(
  Object.entries({
    "*": ".*?",
    a: ".*?",
    "+": ".+?",
    "?": ".?",
    ".": ".",
    d: "\\d*",
    D: "\\D*?",
    s: "\\s*",
    S: "\\S*",
    w: "\\w*",
    W: "\\W*",
  }),
);

const SPECIAL =
  /%(\d\d?)|%(!?)(?:\+(\d+)(\.\.\d*)?([adDsSwW])|([*a+?.dDsSwW])|(?=\{))|%([iI])|\$\{(\w+)\}|\$([A-Za-z_]\w*)|\\(.)/y;

type Part =
  | { text: string }
  | { variable: string }
  /** `number` is what the commands call it, and `inner` counts the groups of its own. */
  | { source: string; number?: number; inner?: number };

export interface TintinPattern {
  match: "substring" | "wildcard" | "regex";
  pattern: string;
  ignoreCase: boolean;
  /** Our capture for each of TinTin++'s numbers. */
  captures: ReadonlyMap<number, number>;
}

function readParts(text: string): { parts: Part[]; ignoreCase: boolean } {
  const parts: Part[] = [];
  let ignoreCase = false;
  let next = 1;
  for (let at = 0; at < text.length;) {
    SPECIAL.lastIndex = at;
    const special = SPECIAL.exec(text);
    const [whole = "", number, unnumbered, least, most, ranged, sign, mode, braced, bare, escaped] =
      special ?? [];
    at += whole.length;
    const numbered = (): number | undefined => (unnumbered ? undefined : next++);
    if (number) {
      next = Number(number);
      parts.push({ source: ".*?", number: next++ });
    } else if (ranged) {
      const range = `{${least}${most?.replace("..", ",") ?? ""}}`;
      parts.push({
        source: (CLASSES.get(ranged) ?? "").replace(/\*\??/, range),
        number: numbered(),
      });
    } else if (sign) parts.push({ source: CLASSES.get(sign) ?? "", number: numbered() });
    else if (mode) ignoreCase ||= mode === "i";
    else if (braced ?? bare) parts.push({ variable: braced ?? bare ?? "" });
    else if (escaped) parts.push(/[a-z]/i.test(escaped) ? { source: whole } : { text: escaped });
    else if (text[at] === "{") {
      const end = closingBrace(text, at);
      const { pattern, groups, ...flags } = fromPcre(text.slice(at + 1, end));
      parts.push({ source: pattern, number: numbered(), inner: groups.length });
      ignoreCase ||= flags.ignoreCase;
      next += groups.length;
      at = end + 1;
    } else parts.push({ text: text.charAt(at++) });
  }
  return { parts, ignoreCase };
}

function isAnything(part: Part | undefined): boolean {
  return part !== undefined && "source" in part && part.source === ".*?";
}

function spell(
  parts: readonly Part[],
  match: TintinPattern["match"],
): Pick<TintinPattern, "pattern" | "captures"> {
  const captures = new Map<number, number>();
  let groups = 0;
  const spelt = parts.map((part, at) => {
    if ("variable" in part) return `\${${part.variable}}`;
    if ("text" in part) {
      if (match === "regex") return escapeRegex(part.text);
      return match === "wildcard" && part.text === "*" ? "\\*" : part.text;
    }
    const { number, inner = 0 } = part;
    const count = (number !== undefined || match === "wildcard" ? 1 : 0) + inner;
    for (let n = 0; number !== undefined && n < count; n++)
      captures.set(number + n, groups + n + 1);
    groups += count;
    if (match === "wildcard") return "*";
    const source =
      at === parts.length - 1 ? part.source.replace(/^(\.[*+])\?$/, "$1") : part.source;
    if (number !== undefined) return `(${source})`;
    return part.inner === undefined ? source : `(?:${source})`;
  });
  return { pattern: spelt.join(""), captures };
}

/**
 * In the simplest of our forms that means the same. A wildcard takes in the whole line, so it will
 * not do when the `extent` of the match matters, as it does for a highlight.
 */
export function tintinPattern(source: string, extent: boolean): TintinPattern {
  if (/%c|\\e|\x1b|^~.*\[[\d;]*m/.test(source)) throw new Skip("colour");
  // A `~` lets a pattern see colour codes, which changes nothing for one that names none.
  const [, start = "", middle = "", end = ""] = /^~?(\^?)(.*?)((?<!\\)\$)?$/s.exec(source) ?? [];
  const { parts, ignoreCase } = readParts(middle);
  if (parts.length === 0 && !(start && end)) throw new Skip("incomplete");
  const wild = parts.filter((part) => "source" in part);
  if (wild.length === 0 && !start && !end) {
    return { match: "substring", ignoreCase, ...spell(parts, "substring") };
  }
  if (!extent && parts.length > 0 && wild.every(isAnything) && !middle.includes("\\\\")) {
    const margin = (open: boolean, edge?: Part): Part[] =>
      open && !isAnything(edge) ? [{ source: ".*?" }] : [];
    const whole = [...margin(!start, parts[0]), ...parts, ...margin(!end, parts.at(-1))];
    return { match: "wildcard", ignoreCase, ...spell(whole, "wildcard") };
  }
  const { pattern, captures } = spell(parts, "regex");
  // Without the anchor, a line that does not match would be tried again from each character.
  const anchor = start || isAnything(parts[0]) ? "^" : "";
  return { match: "regex", ignoreCase, pattern: anchor + pattern + end, captures };
}
