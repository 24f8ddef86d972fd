import { escapeRegex } from "../matching/pattern";
import { Skip } from "./faults";

const TOKEN =
  /\\Q[^]*?(?:\\E|$)|\\x\{\w{1,4}\}|\\[^]|\[\^?\]?(?:\[:\w+:\]|\\[^]|[^\]\\])*\]|\(\?#[^)]*\)|\(\?P=\w+\)|\(\?P?<\w+>|\(\?'\w+'|\(\?[>i]\)?|\(\?|\(|(?:[*+?]|\{\d+,?\d*\})\+/g;

const SPELLINGS = new Map([
  ["\\A", "^"],
  ["\\z", "$"],
  ["\\Z", "$"],
  ["\\h", "[ \\t]"],
  ["\\e", "\\x1b"],
  ["\\N", "."],
  ["(?>", "(?:"],
]);

const CLASSES = new Map(
  Object.entries({
    alpha: "A-Za-z",
    alnum: "A-Za-z0-9",
    digit: "0-9",
    lower: "a-z",
    upper: "A-Z",
    space: "\\s",
    blank: " \\t",
    word: "\\w",
    xdigit: "0-9A-Fa-f",
    print: " -~",
    punct: "!-/:-@\\[-`{-~",
  }),
);

function convertClass(token: string): string {
  return token.replace(/^(\[\^?)\]/, "$1\\]").replace(/\[:(\w+):\]/g, (whole, name: string) => {
    const members = CLASSES.get(name);
    if (members === undefined) throw new Skip("pattern", whole);
    return members;
  });
}

export interface Converted {
  pattern: string;
  ignoreCase: boolean;
  /** The name of each capturing group in turn, which for most is undefined. */
  groups: (string | undefined)[];
}

/** Respells a Perl-style expression for JavaScript. */
export function fromPcre(source: string): Converted {
  const groups: Converted["groups"] = [];
  let ignoreCase = false;
  const pattern = source.replace(TOKEN, (token) => {
    const name = /^\(\?P?[<'](\w+)/.exec(token)?.[1];
    if (token === "(" || name) groups.push(name);
    if (name) return `(?<${name}>`;
    if (token.startsWith("(?i")) {
      ignoreCase = true;
      return token === "(?i)" ? "" : "(?";
    }
    if (token.startsWith("(?#")) return "";
    if (token.startsWith("(?P=")) return `\\k<${token.slice(4, -1)}>`;
    if (token.startsWith("\\Q")) return escapeRegex(token.slice(2).replace(/\\E$/, ""));
    if (token.startsWith("\\x{")) return `\\u${token.slice(3, -1).padStart(4, "0")}`;
    if (token.startsWith("[")) return convertClass(token);
    // JavaScript would take these for plain letters, and match something else without a word.
    if (/^\\[CGHKRVXg]$/.test(token)) throw new Skip("pattern", token);
    if (/^[*+?{]/.test(token)) return token.slice(0, -1);
    return SPELLINGS.get(token) ?? token;
  });
  return { pattern, ignoreCase, groups };
}
