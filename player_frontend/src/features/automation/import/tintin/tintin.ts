import { isVariableName } from "../../commands/template";
import type { Action } from "../../rules/schema";
import { ImportError, Skip, type SkipReason } from "../faults";
import type { Findings, RuleDraft } from "../findings";
import { readBody, toTemplate } from "./body";
import { COLOUR_CODE, tintinHighlight } from "./colours";
import { tintinKey } from "./keys";
import { tintinPattern, type TintinPattern } from "./pattern";
import { commandCharacter, readArguments, readCall, readStatements } from "./syntax";

const DEFAULT_PRIORITY = 5;

type Values = [first: string, second: string, third: string | undefined];

function trigger(
  source: string,
  extent: boolean,
  actionsFor: (captures: TintinPattern["captures"]) => Action[],
): Extract<RuleDraft, { kind: "trigger" }> {
  const { captures, ...matcher } = tintinPattern(source, extent);
  return { kind: "trigger", enabled: true, ...matcher, actions: actionsFor(captures) };
}

function alias([name, body]: Values, mark: string): RuleDraft {
  const common = { kind: "alias", enabled: true } as const;
  if (!/[%^${]/.test(name)) {
    return {
      ...common,
      match: "word",
      pattern: name,
      actions: readBody(body, { mark, alias: name }),
    };
  }
  const anchored = name.replace(/^\^?/, "^");
  const { captures, match, ...matcher } = tintinPattern(anchored, false);
  const actions = readBody(body, { mark, captures, alias: anchored.slice(1).split(/[ $]/)[0] });
  return { ...common, ...matcher, match: match === "regex" ? match : "wildcard", actions };
}

function substitution([source, text]: Values): RuleDraft {
  const [colour] = text.match(COLOUR_CODE) ?? [];
  return trigger(source, true, (captures) => [
    ...(colour ? [tintinHighlight(colour)] : []),
    { type: "substitute", text: toTemplate(text.replace(COLOUR_CODE, ""), { captures }) },
  ]);
}

const RULES = new Map(
  Object.entries<(values: Values, mark: string) => RuleDraft>({
    alias,
    substitute: substitution,
    action: ([source, body], mark) => ({
      ...trigger(source, false, (captures) => readBody(body, { mark, captures })),
      // Only one action fires for a line.
      last: true,
    }),
    gag: ([source]) => trigger(source, false, () => [{ type: "gag" }]),
    highlight: ([source, colours]) => trigger(source, true, () => [tintinHighlight(colours)]),
    macro: ([sequence, body], mark) => ({
      kind: "key",
      enabled: true,
      key: tintinKey(sequence),
      actions: readBody(body, { mark }),
    }),
    ticker: ([name, body, seconds = "60"], mark) => ({
      kind: "timer",
      enabled: true,
      name,
      seconds: Number(seconds),
      actions: readBody(body, { mark }),
    }),
    variable([name, value]) {
      if (!isVariableName(name) || value.trim().startsWith("{")) throw new Skip("syntax", name);
      return { kind: "variable", enabled: true, name, value };
    },
  }),
);

const LEFT_OUT = new Map<string, SkipReason>([
  ["config", "setting"],
  ["pathdir", "setting"],
  ["session", "setting"],
  ["split", "setting"],
  ["message", "setting"],
  ["showme", "loose"],
  ["echo", "loose"],
  ["send", "loose"],
]);

export function readTintin(source: string, findings: Findings): void {
  const mark = commandCharacter(source);
  const lines = source.split("\n", 2000).map((line) => line.trim());
  const isScript = lines.some((line) => /^.[a-z]{2}/i.test(line) && line.startsWith(mark));
  if (!isScript || source.includes("\0")) throw new ImportError("unknown");
  findings.separator = ";";

  let group = "";
  for (const { text, line } of readStatements(source)) {
    const call = readCall(text, mark);
    // What is not a rule is never quoted: it may be a password, sent on connecting.
    if (!call && !text.startsWith("//")) findings.skip({ label: "", line }, "loose");
    if (!call || call.name === "" || call.name === "nop") continue;
    const { name, rest } = call;
    const [first = "", second = "", third] = readArguments(rest, name === "gag" ? 0 : 1);
    const read = RULES.get(name);
    if (name === "class") {
      if (/^open/i.test(second)) group = first;
      else if (/^close/i.test(second)) group = "";
      else if (/^read/i.test(second)) findings.skip({ label: `#class ${first}`, line }, "include");
    } else if (name === "read") {
      findings.skip({ label: `#read ${first}`, line }, "include");
    } else if (read) {
      // Actions come last, so that the one that fires keeps no highlight or gag from its line.
      const priority = (Number(third) || DEFAULT_PRIORITY) + (name === "action" ? 1000 : 0);
      const label = `#${name} ${first}`;
      const item = { label, line, group, priority, identity: `${group}\n${label}` };
      findings.take(item, () => read([first, second, third], mark));
    } else {
      findings.skip({ label: `#${name}`, line }, LEFT_OUT.get(name) ?? "command", `#${name}`);
    }
  }
}
