// Recognises scripts that only send commands and the like. Nothing here runs one.
import { isVariableName } from "../commands/template";
import { capture, tidy, type ActionList } from "./action-list";
import { Skip } from "./faults";

const TOKEN =
  /--\[(=*)\[[^]*?(?:\]\1\]|$)|--.*|\[(=*)\[[^]*?(?:\]\2\]|$)|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'|\d+(?:\.\d+)?|\w+|\.\.|\S/g;
const STRING = /^["'[]./s;
const NOT_A_VALUE = /^(?:true|false|nil|function|not|line|command|matches)$/;
const LONGEST_SCRIPT = 20_000;

export type Call = (list: ActionList, values: string[]) => void;

/** What differs between the clients. All that it takes and gives is template text. */
export interface Dialect {
  /** A string's contents. */
  literal(text: string): string;
  /** By lower-case name. */
  calls: ReadonlyMap<string, Call>;
  /** The names of the pattern's groups, for a client that has `matches`. */
  groups?: readonly (string | undefined)[];
}

function unquote(token: string): string {
  const long = /^\[(=*)\[\n?([^]*)\]\1\]$/.exec(token);
  if (long) return long[2] ?? "";
  return token
    .slice(1, -1)
    .replace(
      /\\([^])/g,
      (_whole, letter: string) => ({ n: "\n", r: "", t: " " })[letter] ?? letter,
    );
}

/** In reverse, so that the next is the last. */
function tokensOf(script: string): string[] {
  return (script.match(TOKEN) ?? []).filter((token) => !token.startsWith("--")).reverse();
}

class Reader {
  /** @param locals The template that each local variable stands for. */
  constructor(
    private readonly tokens: string[],
    private readonly dialect: Dialect,
    private readonly locals = new Map<string, string>(),
  ) {}

  read(list: ActionList): void {
    while (this.tokens.length > 0) if (!this.accept(";")) this.statement(list);
  }

  private statement(list: ActionList): void {
    const isLocal = this.accept("local");
    let name = this.next();
    if (/^world$/i.test(name) && this.accept(".")) name = this.next();
    if (isVariableName(name) && this.accept("=")) {
      const value = this.expression();
      if (isLocal || this.locals.has(name)) return void this.locals.set(name, value);
      return list.send(tidy(`#var ${name} ${value}`));
    }
    if (name === "tempTimer") return this.timer(list);
    const call = this.dialect.calls.get(name.toLowerCase());
    if (!call) throw new Skip("script");
    call(list, this.arguments().map(tidy));
  }

  /** Mudlet's `tempTimer(2, [[code]])` or `tempTimer(2, function() code end)`. */
  private timer(list: ActionList): void {
    this.expect("(");
    const seconds = Number(this.expression());
    this.expect(",");
    const first = this.next();
    if (first !== "function" && !STRING.test(first)) throw new Skip("script");
    const body = first === "function" ? this.functionBody() : tokensOf(unquote(first));
    this.expect(")");
    list.later(seconds, () => new Reader(body, this.dialect, this.locals).read(list));
  }

  private functionBody(): string[] {
    this.expect("(");
    this.expect(")");
    const body = this.tokens.splice(this.tokens.lastIndexOf("end") + 1);
    this.expect("end");
    return body;
  }

  private arguments(): string[] {
    if (!this.accept("(")) return [this.expression()];
    const values: string[] = [];
    while (!this.accept(")")) {
      // Whether to echo a command is the only thing that these say.
      if (!this.accept("true") && !this.accept("false")) values.push(this.expression());
      if (this.tokens.at(-1) !== ")") this.expect(",");
    }
    return values;
  }

  private expression(): string {
    let text = this.term();
    while (this.accept("..")) text += this.term();
    // A local that is joined to itself doubles each time.
    if (text.length > LONGEST_SCRIPT) throw new Skip("script");
    return text;
  }

  private term(): string {
    const token = this.next();
    const local = this.locals.get(token);
    if (local !== undefined) return local;
    if (STRING.test(token)) return this.dialect.literal(unquote(token));
    if (/^\d/.test(token)) return token;
    if (token === "matches" && this.dialect.groups) return this.match(this.dialect.groups);
    const name = /^getvariable$/i.test(token) ? (this.arguments()[0] ?? "") : token;
    if (!isVariableName(name) || NOT_A_VALUE.test(name)) throw new Skip("script");
    return `\${${name}}`;
  }

  /** `matches[2]` is the first group. */
  private match(groups: readonly (string | undefined)[]): string {
    const bracketed = this.accept("[");
    if (!bracketed) this.expect(".");
    const key = this.next();
    if (bracketed) this.expect("]");
    if (/^[1-9]\d?$/.test(key)) return capture(Number(key) - 1);
    const index = groups.indexOf(bracketed ? unquote(key) : key);
    if (index === -1) throw new Skip("script");
    return capture(index + 1);
  }

  private next(): string {
    return this.tokens.pop() ?? "";
  }

  private accept(token: string): boolean {
    return this.tokens.at(-1) === token && this.next() === token;
  }

  private expect(token: string): void {
    if (!this.accept(token)) throw new Skip("script");
  }
}

/** Adds what the script does to the list, or throws a `Skip` if it does anything more. */
export function readLua(script: string, dialect: Dialect, list: ActionList): void {
  if (script.length > LONGEST_SCRIPT) throw new Skip("script");
  new Reader(tokensOf(script), dialect).read(list);
}

export function sendEach(list: ActionList, templates: readonly string[], raw: boolean): void {
  for (const template of templates) {
    const commands = template
      .split("\n")
      .map((command) => command.trim())
      .filter(Boolean);
    for (const command of commands.length > 0 ? commands : [""]) list.send(command, raw);
  }
}

export function echo(list: ActionList, template = ""): void {
  const lines = template.split("\n").filter((line) => line.trim() !== "");
  for (const line of lines) list.send(`#echo ${line.trim()}`);
}
