import { t } from "i18next";
import { MAX_COMMANDS, MAX_DEPTH, MAX_WALK, type ExpansionError } from "../commands/steps";
import type { Action, Rule } from "./schema";

/** What sets the rule off. */
function cause(rule: Rule): string {
  switch (rule.kind) {
    case "alias":
    case "trigger":
      return rule.pattern;
    case "key":
      return rule.key;
    case "timer":
      return t(rule.once ? "automation:timer.after" : "automation:timer.every", {
        seconds: rule.seconds,
      });
    case "state":
      return t(`automation:state.summary.${rule.event}`, {
        vital: t(`automation:state.vitals.${rule.vital}`),
        percent: rule.percent,
        name: rule.pattern || t("automation:state.any"),
      });
    case "macro":
    case "variable":
      return rule.name;
  }
}

export function ruleTitle(rule: Rule): string {
  return rule.name || cause(rule);
}

function describeAction(action: Action): string {
  if (action.type === "send") return action.text.replaceAll("\n", " · ");
  if (action.type === "set") return `$${action.name} = ${action.text}`;
  return t(`automation:actions.${action.type}`);
}

/** What the rule does, in a line. */
export function ruleEffect(rule: Rule): string {
  return rule.kind === "variable" ? rule.value : rule.actions.map(describeAction).join(" · ");
}

export function describeFault({ reason, subject }: ExpansionError): string {
  const limits = { depth: MAX_DEPTH, commands: MAX_COMMANDS, steps: MAX_WALK };
  return t(`automation:errors.${reason}`, { subject, ...limits });
}
