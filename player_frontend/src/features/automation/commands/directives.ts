import { LONGEST_WAIT_SECONDS } from "../rules/schema";
import { ExpansionError, type Step } from "./steps";
import { isVariableName } from "./template";

function unbrace(text: string): string {
  return /^\{(.*)\}$/s.exec(text)?.[1] ?? text;
}

/** The first word and the rest. Braces around either are dropped, for those used to TinTin++. */
export function nameAndRest(text: string): [name: string, rest: string] {
  const [, name = "", rest = ""] = /^(\{[^}]*\}|\S*)\s*(.*)$/s.exec(text.trim()) ?? [];
  return [unbrace(name), unbrace(rest)];
}

interface Directive {
  usage: string;
  read(rest: string): Step | undefined;
}

const DIRECTIVES = new Map<string, Directive>(
  Object.entries<Directive>({
    var: {
      usage: "#var target rat",
      read(rest) {
        const [name, text] = nameAndRest(rest);
        return isVariableName(name) ? { type: "set", name, text } : undefined;
      },
    },
    wait: {
      usage: "#wait 1.5",
      read(rest) {
        const seconds = Number(rest);
        return seconds > 0 && seconds <= LONGEST_WAIT_SECONDS
          ? { type: "wait", seconds }
          : undefined;
      },
    },
    group: {
      usage: "#group Combat off",
      read(rest) {
        const state = /\s(on|off)$/i.exec(rest);
        const name = unbrace(rest.slice(0, state?.index).trim());
        const enabled = state ? state[1]?.toLowerCase() === "on" : undefined;
        return name === "" ? undefined : { type: "group", name, enabled };
      },
    },
    echo: { usage: "#echo", read: (text) => ({ type: "echo", text }) },
    record: { usage: "#record", read: (name) => ({ type: "record", name }) },
    stop: { usage: "#stop", read: () => ({ type: "stop" }) },
    resume: { usage: "#resume", read: () => ({ type: "resume" }) },
  }),
);

const TINTIN_NAMES = new Map([
  ["variable", "var"],
  ["showme", "echo"],
]);

/** Undefined for a word that is none of ours, which is then the game's. */
export function readDirective(word: string, rest: string): Step | undefined {
  const directive = DIRECTIVES.get(TINTIN_NAMES.get(word) ?? word);
  const step = directive?.read(rest.trim());
  if (directive && !step) throw new ExpansionError("usage", directive.usage);
  return step;
}
