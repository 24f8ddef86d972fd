import { t } from "i18next";
import { Expansion } from "../commands/expansion";
import { ExpansionError, type Step } from "../commands/steps";
import type { Syntax } from "../commands/template";
import { decorate, gags, type Shown } from "../engine/decorate";
import { RuleBook } from "../engine/rule-book";
import { PatternSet } from "../matching/pattern-set";
import type { Watchdog } from "../matching/watchdog";
import { describeFault, ruleTitle } from "../rules/describe";
import type { Group, PatternRule } from "../rules/schema";

export interface TrialRow {
  styled: string;
  gagged: boolean;
  /** What the rule would do, in words. */
  outcome: string;
}

export interface Trial {
  slow: boolean;
  count: number;
  /** The latest few. */
  rows: TrialRow[];
}

interface Setting {
  /** The character's groups, whose aliases and variables the rule may use. */
  groups: readonly Group[];
  syntax: Syntax;
  watchdog: Watchdog;
}

const MOST_ROWS = 5;
const MOST_STEPS = 25;

function describeStep(step: Step): string {
  if (step.type === "send") return step.text === "" ? "⏎" : step.text;
  if (step.type === "set") return `$${step.name} = ${step.text}`;
  if (step.type === "wait") return `#wait ${step.seconds}`;
  if (step.type === "speak" || step.type === "notify")
    return `${t(`automation:actions.${step.type}`)}: ${step.text}`;
  if (step.type === "sound") return t("automation:actions.sound");
  return `#${step.type} ${"name" in step ? step.name : "text" in step ? step.text : ""}`;
}

async function describe(expanding: Promise<Step[]>): Promise<string> {
  try {
    const steps = await expanding;
    return (
      steps.slice(0, MOST_STEPS).map(describeStep).join(" · ") +
      (steps.length > MOST_STEPS ? " …" : "")
    );
  } catch (error) {
    if (error instanceof ExpansionError) return describeFault(error);
    throw error;
  }
}

/** What a rule would make of some lines. Nothing is sent, and nothing changes. */
export async function tryRule(
  rule: PatternRule,
  lines: readonly Shown[],
  { groups, syntax, watchdog }: Setting,
): Promise<Trial> {
  let slow = false;
  const guard = { watchdog, onSlow: ({ id }: PatternRule) => void (slow ||= id === rule.id) };
  const others = groups.map((group) => ({
    ...group,
    rules: group.rules.filter(({ id, kind }) => id !== rule.id && kind !== "trigger"),
  }));
  const own: Group = {
    version: 1,
    id: "",
    name: "",
    enabled: true,
    rules: [{ ...rule, enabled: true }],
  };
  const book = new RuleBook([own, ...others], guard);
  const { variables } = book;
  const hits = await new PatternSet([rule], { ...guard, variables }).match(
    lines.map(({ text }) => text),
  );
  const matched = lines.flatMap((line, at) => hits[at]?.map((hit) => ({ line, hit })) ?? []);

  const rows = matched.slice(-MOST_ROWS).map(async ({ line, hit }) => {
    const expansion = new Expansion(book.vocabulary(syntax));
    const captures = { values: hit.found[0]?.captures ?? [], trusted: false };
    const expanding =
      rule.kind === "alias"
        ? expansion.ofTyped(line.text)
        : expansion.ofRule(rule, ruleTitle(rule), captures);
    const { styled } = decorate(line, [hit], variables);
    return { styled, gagged: gags([hit]), outcome: await describe(expanding) };
  });
  return { count: matched.length, rows: await Promise.all(rows), slow };
}
