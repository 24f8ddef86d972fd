import { VARIABLE_NAME, type Variables } from "../commands/template";
import type { PatternRule } from "../rules/schema";

export interface Pattern {
  source: string;
  flags: string;
  /** Whether each occurrence in a line is wanted, or the first only. */
  every: boolean;
  /** The player wrote the expression, so there is no telling how long it takes. */
  risky: boolean;
}

const VARIABLE = new RegExp(`\\$\\{(${VARIABLE_NAME})\\}`, "gu");
const NEVER = "(?!)";

export function escapeRegex(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

export function variablesIn(pattern: string): string[] {
  return [...pattern.matchAll(VARIABLE)].map(([, name = ""]) => name);
}

/** A pattern that names a variable with no value matches nothing. */
function withVariables(text: string, variables: Variables, convert = escapeRegex): string {
  const parts = text.split(VARIABLE).map((part, index) => {
    if (index % 2 === 0) return convert(part);
    const value = variables(part);
    return value ? escapeRegex(value) : NEVER;
  });
  return parts.join("");
}

/**
 * Each `*` but the last takes the shortest text and never gives it back, which a lookahead and a
 * back reference enforce. That loses no match, and keeps the time linear in the line's length.
 */
function wildcardSource(pattern: string, variables: Variables): string {
  const [first, ...rest] = pattern
    .split(/(?<!\\)\*/)
    .map((part) => withVariables(part.replaceAll("\\*", "*"), variables));
  const tail = rest.map((part, index) =>
    index === rest.length - 1 ? `(.*?)${part}` : `(?=(.*?)${part})(?:\\${index + 1})${part}`,
  );
  return `^${first}${tail.join("")}$`;
}

function sourceOf({ match, pattern }: PatternRule, variables: Variables): string {
  switch (match) {
    case "word":
      return `^${withVariables(pattern, variables)}(?:\\s+(.*))?$`;
    case "substring":
      return withVariables(pattern, variables);
    case "wildcard":
      return wildcardSource(pattern, variables);
    case "regex":
      return withVariables(pattern, variables, (part) => part);
  }
}

export function patternOf(rule: PatternRule, variables: Variables): Pattern {
  const source = sourceOf(rule, variables);
  const risky = rule.match === "regex";
  // Unicode mode refuses harmless escapes such as `\'`, so it is only for those who need it.
  const unicode = risky && /\\p\{/i.test(source);
  // Only an alias needs to know where its groups are, which doubles the cost of a match.
  const indices = rule.kind === "alias";
  return {
    source,
    flags: `${indices ? "d" : ""}gs${rule.ignoreCase ? "i" : ""}${unicode ? "u" : ""}`,
    every: rule.actions.some(({ type }) => type === "highlight" || type === "substitute"),
    risky,
  };
}

/** The browser's words for what is wrong with it. Compiling runs nothing, so this is never slow. */
export function patternFault({ source, flags }: Pattern): string | undefined {
  try {
    new RegExp(source, flags);
    return undefined;
  } catch (error) {
    return String(error).replace(/^.*: /s, "");
  }
}
