import { escapeRegex } from "../../matching/pattern";
import type { RuleOf } from "../../rules/schema";
import { Skip } from "../faults";
import { fromPcre, type Converted } from "../pcre";
import type { Tag } from "../xml";

export function patternsOf(trigger: Tag): { text: string; type: number }[] {
  const types = trigger.child("regexcodepropertylist")?.children ?? [];
  return (trigger.child("regexcodelist")?.children ?? [])
    .map(({ text }, at) => ({ text, type: Number(types[at]?.text ?? 0) }))
    .filter(({ text, type }) => text !== "" || type > 3);
}

export type Matcher = Pick<RuleOf<"trigger">, "match" | "pattern"> & Partial<Converted>;

export function matcherOf(text: string, type: number): Matcher {
  if (type === 0) return { match: "substring", pattern: text };
  if (type === 1) return { match: "regex", ...fromPcre(text) };
  if (type === 2) return { match: "regex", pattern: `^${escapeRegex(text)}` };
  if (type === 3) return { match: "wildcard", pattern: text.replaceAll("*", "\\*") };
  throw new Skip(type === 6 ? "colour" : type === 5 ? "multiline" : "script");
}

/** One expression for a line that any of them matches, unless joining would change a meaning. */
export function anyOf(matchers: readonly Matcher[]): Matcher | undefined {
  const isTangled = ({ match, pattern, ignoreCase }: Matcher): boolean =>
    match === "regex" && (ignoreCase === true || /\\[\dk]|\(\?<\w/.test(pattern));
  if (matchers.length < 2 || matchers.some(isTangled)) return undefined;
  const sources = matchers.map(({ match, pattern }) => {
    if (match === "wildcard") return `^${escapeRegex(pattern.replaceAll("\\*", "*"))}$`;
    return match === "regex" ? pattern : escapeRegex(pattern);
  });
  return { match: "regex", pattern: sources.join("|") };
}
