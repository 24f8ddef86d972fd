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
const OWN_COMMANDS = new Set(["wait", "group", "play", "record", "stop", "resume"]);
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

  constructor(private readonly scope: Scope) {}

  read(body: string, depth = 0): void {
    if (depth > DEEPEST) throw new Skip("script");
    for (const command of splitCommands(body)) {
      const call = readCall(command, this.scope.mark);
      if (call) this.call(call.name, call.rest, depth);
      else
        this.list.send(this.template(command.replace(/^\\(?=\w)/, "")), this.isVerbatim(command));
    }
  }

  private call(name: string, rest: string, depth: number): void {
    const { list } = this;
    const [all = ""] = readArguments(rest, 0);
    const [first = "", second = "", third] = readArguments(rest, 1);
    if (/^\d+$/.test(name)) return this.repeat(Number(name), all, depth);
    if (name === "nop") return;
    if (name === "cr") return list.send("", true);
    // A backslash at its end leaves the line open, for the next command to finish.
    if (name === "send" && all.endsWith("\\")) throw new Skip("syntax", "\\");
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
    if (name === "delay") return list.later(Number(third ?? first), () => this.read(second));
    throw new Skip("command", `#${name}`);
  }

  private repeat(times: number, body: string, depth: number): void {
    const [only = "", ...others] = splitCommands(body);
    if (others.length === 0 && !only.startsWith(this.scope.mark) && !this.isVerbatim(only)) {
      return this.list.send(`#${times} ${this.template(only)}`);
    }
    if (times > 20 || depth > 1) throw new Skip("command", `#${times}`);
    for (let n = 0; n < times; n++) this.read(body, depth + 1);
  }

  private isVerbatim(command: string): boolean {
    return /^\\\w/.test(command) || command.split(" ")[0] === this.scope.alias;
  }

  private template(text: string): string {
    return toTemplate(text, this.scope);
  }
}

export function readBody(body: string, scope: Scope): Action[] {
  const reader = new BodyReader(scope);
  reader.read(body);
  return reader.list.finish();
}
