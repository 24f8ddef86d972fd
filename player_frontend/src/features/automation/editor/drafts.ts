import { uniqueId } from "@maid/shared/socket";
import { t } from "i18next";
import { isVariableName } from "../commands/template";
import { patternFault, patternOf } from "../matching/pattern";
import {
  LONGEST_WAIT_SECONDS,
  SHORTEST_TIMER_SECONDS,
  type Action,
  type Rule,
  type RuleKind,
} from "../rules/schema";

export const RULE_KINDS = [
  "alias",
  "trigger",
  "state",
  "key",
  "timer",
  "macro",
  "variable",
] as const;

const ANYWHERE = ["send", "set", "sound", "speak", "notify"] as const;
const ON_A_LINE = ["highlight", "gag", "substitute", "copy"] as const;

export function actionTypesFor(kind: RuleKind): readonly Action["type"][] {
  return kind === "trigger" ? [...ANYWHERE, ...ON_A_LINE] : ANYWHERE;
}

export function blankAction(type: Action["type"]): Action {
  switch (type) {
    case "highlight":
      return { type, fg: 11 };
    case "gag":
      return { type };
    case "copy":
      return { type, tab: "" };
    case "sound":
      return { type, tone: "chime" };
    case "set":
      return { type, name: "", text: "" };
    default:
      return { type, text: "" };
  }
}

export function blankRule(kind: RuleKind): Rule {
  const common = { id: uniqueId(), enabled: true };
  const acting = { ...common, actions: [blankAction("send")] };
  switch (kind) {
    case "alias":
      return { ...acting, kind, match: "word", pattern: "", ignoreCase: true };
    case "trigger":
      return { ...acting, kind, match: "substring", pattern: "" };
    case "state":
      return { ...acting, kind, event: "below", vital: "hp", percent: 30, pattern: "" };
    case "key":
      return { ...acting, kind, key: "" };
    case "timer":
      return { ...acting, kind, seconds: 60 };
    case "macro":
      return { ...acting, kind, name: "", key: "", delay: 0 };
    case "variable":
      return { ...common, kind, name: "", value: "" };
  }
}

/** By field. An action's is under `action` and its place in the list. */
export type Faults = Partial<Record<string, string>>;

function rangeFault(value: number, least: number, most: number): string | undefined {
  return value >= least && value <= most
    ? undefined
    : t("automation:faults.range", { least, most });
}

function required(text: string): string | undefined {
  return text.trim() === "" ? t("automation:faults.required") : undefined;
}

function nameFault(name: string): string | undefined {
  return isVariableName(name) ? undefined : t("automation:faults.variable");
}

function actionFault(action: Action): string | undefined {
  if (action.type === "set") return nameFault(action.name);
  if (action.type === "copy") return required(action.tab);
  return action.type === "speak" || action.type === "notify" ? required(action.text) : undefined;
}

function causeFaults(rule: Rule): Faults {
  switch (rule.kind) {
    case "alias":
    case "trigger": {
      const detail = patternFault(patternOf(rule, () => "x"));
      return {
        pattern: required(rule.pattern) ?? (detail && t("automation:faults.regex", { detail })),
      };
    }
    case "state":
      return { percent: rangeFault(rule.percent, 1, 100) };
    case "key":
      return { key: required(rule.key) };
    case "timer":
      return { seconds: rangeFault(rule.seconds, SHORTEST_TIMER_SECONDS, LONGEST_WAIT_SECONDS) };
    case "macro":
      return { name: required(rule.name), delay: rangeFault(rule.delay, 0, LONGEST_WAIT_SECONDS) };
    case "variable":
      return { name: nameFault(rule.name) };
  }
}

export function faultsOf(rule: Rule): Faults {
  const faults = causeFaults(rule);
  if (rule.kind !== "variable") {
    rule.actions.forEach((action, at) => (faults[`action${at}`] = actionFault(action)));
  }
  return faults;
}

/** A phone's keyboard leaves a space after a word, with which an alias would never match. */
export function trimmed(rule: Rule): Rule {
  const named = rule.name === undefined ? rule : { ...rule, name: rule.name.trim() };
  const isWord = named.kind === "alias" && named.match === "word";
  return isWord ? { ...named, pattern: named.pattern.trim() } : named;
}
