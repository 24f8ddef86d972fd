import { escapeTemplate, isVariableName } from "../../commands/template";
import type { Action } from "../../rules/schema";
import { ActionList, capture, tidy } from "../action-list";
import { Skip } from "../faults";
import { COLOUR_CODE } from "./colours";
import { readArguments, readCall, splitCommands } from "./syntax";

export interface Scope {
  /** The file's command character. */
  mark: string;
  /** Undefined where the numbers are the same as ours. */
  captures?: ReadonlyMap<number, number>;
  /** An alias that names itself means the game's command. */
  alias?: string;
}

const PLACEHOLDER = /(\\.|%%?\d\d?|\$\{\w+\}|\$[A-Za-z_]\w*\[?|@\w+\{)/;
/** Ours, which TinTin++ lacks, for a rule that is typed here. */
const OWN_COMMANDS = new Set(["wait", "group", "play", "stop"]);
const DEEPEST = 5;

export function toTemplate(text: string, { captures }: Pick<Scope, "captures">): string {
  const parts = text.split(PLACEHOLDER).map((part, index) => {
    if (index % 2 === 0) return escapeTemplate(part);
    if (part.startsWith("\\")) return part === "\\n" ? "\n" : escapeTemplate(part.slice(1));
    if (/^(%%|@)|\[$/.test(part)) throw new Skip("syntax", part);
    if (part.startsWith("$")) return `\${${part.replace(/\W/g, "")}}`;
    const number = Number(part.slice(1));
    const ours = captures ? (captures.get(number) ?? (number === 0 ? 0 : undefined)) : number;
    return ours === undefined ? "" : capture(ours);
  });
  return tidy(parts.join(""));
}

class BodyReader {
  readonly list = new ActionList();
  readonly delayed: { seconds: number; body: string }[] = [];

  constructor(private readonly scope: Scope) {}

  read(body: string, now: number, depth = 0): void {
    if (depth > DEEPEST) throw new Skip("script");
    for (const command of splitCommands(body)) {
      const call = readCall(command, this.scope.mark);
      if (call) this.call(call.name, call.rest, now, depth);
      else this.list.send(this.template(command), command.split(" ")[0] === this.scope.alias);
    }
  }

  private call(name: string, rest: string, now: number, depth: number): void {
    const { list } = this;
    const [all = ""] = readArguments(rest, 0);
    const [first = "", second = "", third] = readArguments(rest, 1);
    if (/^\d+$/.test(name)) return this.repeat(Number(name), all, now, depth);
    if (name === "nop") return;
    if (name === "cr") return list.send("", true);
    if (name === "send") return list.send(this.template(all), true);
    if (OWN_COMMANDS.has(name)) return list.send(`#${name} ${this.template(all)}`.trim());
    if (name === "bell") return list.add({ type: "sound", tone: "beep" });
    if (name === "line" && /^gag$/i.test(first)) return list.add({ type: "gag" });
    if (name === "showme" || (name === "echo" && !/%[a-z+-]/i.test(all))) {
      return list.send(
        `#echo ${this.template(all.replace(COLOUR_CODE, "")).replaceAll("\n", " ")}`,
      );
    }
    if (name === "variable" && isVariableName(first)) {
      return list.send(`#var ${first} ${this.template(second)}`.trim());
    }
    // With three arguments, a delay has a name first and its time last.
    const seconds = Number(third ?? first);
    if (name !== "delay" || !(seconds >= 0)) throw new Skip("command", `#${name}`);
    this.delayed.push({ seconds: now + seconds, body: second });
  }

  private repeat(times: number, body: string, now: number, depth: number): void {
    const [only = "", ...others] = splitCommands(body);
    if (
      others.length === 0 &&
      !only.startsWith(this.scope.mark) &&
      only.split(" ")[0] !== this.scope.alias
    ) {
      return this.list.send(`#${times} ${this.template(only)}`);
    }
    if (times > 20 || depth > 1) throw new Skip("command", `#${times}`);
    for (let n = 0; n < times; n++) this.read(body, now, depth + 1);
  }

  private template(text: string): string {
    return toTemplate(text, this.scope);
  }
}

const MOST_DELAYS = 50;

/** What `#delay` puts off comes last, in the order of its time. */
export function readBody(body: string, scope: Scope): Action[] {
  const reader = new BodyReader(scope);
  reader.read(body, 0);
  for (let now = 0, count = 0; ; count++) {
    const next = reader.delayed.sort((a, b) => a.seconds - b.seconds).shift();
    if (!next) return reader.list.actions;
    if (count === MOST_DELAYS) throw new Skip("command", "#delay");
    const pause = Number((next.seconds - now).toFixed(3));
    if (pause > 0) reader.list.send(`#wait ${pause}`);
    now = next.seconds;
    reader.read(next.body, now);
  }
}
