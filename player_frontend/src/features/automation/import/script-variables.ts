import { variablesUsed } from "../commands/template";
import { actionsOf, type Rule } from "../rules/schema";
import { Skip } from "./faults";
import type { Findings } from "./findings";

function templatesOf(rule: Rule): string[] {
  return actionsOf(rule).flatMap((action) => ("text" in action ? action.text : []));
}

function variablesSet(rule: Rule): string[] {
  if (rule.kind === "variable") return [rule.name];
  return templatesOf(rule).flatMap((text) => text.match(/(?<=^#var )\S+/gm) ?? []);
}

/** Gives up the rules that read a Lua variable which only a script, and no imported rule, sets. */
export function skipScriptVariables(findings: Findings): void {
  const known = new Set(findings.rules.flatMap(variablesSet));
  findings.reconsider((rule) => {
    const unknown = templatesOf(rule)
      .flatMap(variablesUsed)
      .find((name) => !known.has(name));
    return unknown === undefined ? undefined : new Skip("variable", unknown);
  });
}
