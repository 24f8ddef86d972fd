import { ImportError } from "../faults";

export interface Statement {
  text: string;
  line: number;
}

/** The file's first character marks its commands, unless it opens with a comment or the like. */
export function commandCharacter(source: string): string {
  return /^\s*([^\w\s{}])[a-z]/i.exec(source)?.[1] ?? "#";
}

const BRACE_FOLLOWS = /\s*\{/y;

const COMMENT_MARK = /\/\*|\*\//g;

/** Comments nest, so that one can be put around a stretch that has its own. */
function commentEnd(source: string, start: number): number {
  COMMENT_MARK.lastIndex = start;
  for (let depth = 0, mark; (mark = COMMENT_MARK.exec(source));) {
    depth += mark[0] === "/*" ? 1 : -1;
    if (depth === 0) return mark.index;
  }
  return -1;
}

/**
 * A line end or a semicolon ends a statement, unless it is within braces or a brace comes next.
 * As in TinTin++, a backslash does not hide a brace: saved files hold `{\}`.
 */
export function readStatements(source: string): Statement[] {
  const statements: Statement[] = [];
  const opened: number[] = [];
  let current: Statement | undefined;
  let line = 1;
  let lineIsBlank = true;
  for (let at = 0; at < source.length; at++) {
    const character = source.charAt(at);
    if (source.startsWith("/*", at) && (opened.length === 0 || lineIsBlank)) {
      const end = commentEnd(source, at);
      if (end === -1) throw new ImportError("comment", { line });
      line += source.slice(at, end).split("\n").length - 1;
      at = end + 1;
    } else if (character === "\n") {
      BRACE_FOLLOWS.lastIndex = at;
      if (current && opened.length === 0 && !lineIsBlank && !BRACE_FOLLOWS.test(source))
        current = undefined;
      if (current && !lineIsBlank) current.text += " ";
      line++;
      lineIsBlank = true;
    } else if (character === ";" && opened.length === 0 && source[at - 1] !== "\\") {
      if (current && /^.nop\b/i.test(current.text)) current.text += character;
      else current = undefined;
    } else if (character.trim() !== "" || (current && !lineIsBlank)) {
      if (character === "{") opened.push(line);
      if (character === "}" && opened.pop() === undefined)
        throw new ImportError("unopened", { line });
      if (!current) statements.push((current = { text: "", line }));
      current.text += character;
      lineIsBlank = false;
    }
  }
  if (opened.length > 0) throw new ImportError("unclosed", { line: opened[0] });
  return statements;
}

/** Where the brace at `start` is closed. */
export function closingBrace(text: string, start: number): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    if (text[at] === "{") depth++;
    else if (text[at] === "}" && --depth === 0) return at;
  }
  return text.length;
}

export function splitCommands(body: string): string[] {
  const commands: string[] = [];
  let from = 0;
  for (let at = 0; at < body.length; at++) {
    if (body[at] === "\\") at++;
    else if (body[at] === "{") at = closingBrace(body, at);
    else if (body[at] === ";") {
      commands.push(body.slice(from, at));
      from = at + 1;
    }
  }
  return [...commands, body.slice(from)].map((command) => command.trim()).filter(Boolean);
}

/** Each is in braces or is a word, but for that at `greedyAt`, which without braces is all the rest. */
export function readArguments(text: string, greedyAt: number): string[] {
  const values: string[] = [];
  for (let rest = text.trim(); rest !== "" && values.length < 4;) {
    const braced = rest.startsWith("{");
    const wordEnd = values.length === greedyAt ? rest.length : rest.search(/\s|$/);
    const end = braced ? closingBrace(rest, 0) : wordEnd;
    values.push(rest.slice(braced ? 1 : 0, end));
    rest = rest.slice(end + 1).trim();
  }
  return values;
}

/** Each command that we know, split where its shortest abbreviation ends. */
const COMMANDS = (
  "ac|tion al|ias be|ll cl|ass conf|ig cr| de|lay ec|ho g|ag hi|ghlight lin|e mac|ro n|op " +
  "pathd|ir rea|d sen|d ses|sion sh|owme spl|it su|bstitute tic|ker v|ariable"
).split(" ");

export interface Call {
  /** In full and in lower case, if it is one that we know. */
  name: string;
  rest: string;
}

export function readCall(text: string, mark: string): Call | undefined {
  if (!text.startsWith(mark)) return undefined;
  const [, written = "", rest = ""] = /^(\w*)(.*)$/s.exec(text.slice(1)) ?? [];
  const word = written.toLowerCase();
  const known = COMMANDS.find(
    (entry) => word.length >= entry.indexOf("|") && entry.replace("|", "").startsWith(word),
  );
  return { name: known?.replace("|", "") ?? word, rest };
}
