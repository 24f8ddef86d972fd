// What `#action`, `#ungag` and their like do to the stored rules, when they are typed.
import { t } from "i18next";
import { printNotice } from "../../../stores/transcript-store";
import type { Import } from "../import/read-import";
import { ruleTitle } from "../rules/describe";
import { defaultGroup, deleteRule, groupOf, rulesInUse, saveRule } from "../rules/groups";
import type { Rule } from "../rules/schema";

/** Rules with the same answer take each other's place. A gag and a highlight of one text do not. */
function identityOf(rule: Rule): string | undefined {
  if (rule.kind === "timer") return `timer ${rule.name}`;
  if (rule.kind === "alias") return `alias ${rule.pattern}`;
  if (rule.kind !== "trigger") return undefined;
  const looks = rule.actions.every(({ type }) => /gag|highlight|substitute/.test(type));
  return `${looks ? rule.actions.at(-1)?.type : "action"} ${rule.pattern}`;
}

function refuse(reason: string): undefined {
  printNotice(`${t("automation:import.unchanged")} ${reason}`, "error");
}

async function read(script: string): Promise<Rule | undefined> {
  const reader = await import("../import/read-import").catch(console.warn);
  if (!reader) return refuse(t("automation:errors.notLoaded"));
  let result: Import;
  try {
    result = reader.readImport("", new TextEncoder().encode(script));
  } catch {
    return refuse(t("automation:errors.braces"));
  }
  const [skip] = result.skipped;
  if (!skip) return result.groups[0]?.rules[0];
  const { reason, detail } = skip;
  // What follows a `;` outside braces is loose.
  const key = reason === "loose" ? "errors.braces" : `import.reasons.${reason}`;
  return refuse(t(`automation:${key}`, { detail }));
}

export async function runTintinCommand(characterId: string, line: string): Promise<void> {
  const [, removes, word, braced, rest] =
    /^#(un)?(\w+)\s*(?:(\{.*\})|(.*))$/is.exec(line.trim()) ?? [];
  // What is to go is found by making its like.
  const rule = await read(removes ? `#${word} ${braced ?? `{${rest}}`} {x}` : line);
  if (!rule) return;
  const name = ruleTitle(rule);
  const earlier = rulesInUse(characterId).find((other) => identityOf(other) === identityOf(rule));
  if (!removes) {
    const id = earlier?.id ?? rule.id;
    // An action must not keep its line from a highlight that is typed after it.
    saveRule(
      { ...rule, id, ...("last" in rule && { last: false }) },
      groupOf(id) ?? defaultGroup(characterId),
    );
    printNotice(t("automation:notices.ruleSaved", { name }));
  } else if (earlier) {
    deleteRule(earlier.id);
    printNotice(t("automation:editor.deleted", { name }));
  } else printNotice(t("automation:errors.noRule", { name }), "error");
}
