import type { Variables } from "../commands/template";
import type { PatternRule } from "../rules/schema";
import { find, type Occurrence } from "./find";
import type { Job } from "./jobs";
import { LiteralIndex } from "./literal-index";
import { patternFault, patternOf, type Pattern } from "./pattern";
import { requiredLiterals } from "./required-literals";
import type { Watchdog } from "./watchdog";

export interface Hit<Matched extends PatternRule = PatternRule> {
  rule: Matched;
  /** Its place among the set's rules. */
  order: number;
  /** Never empty. */
  found: Occurrence[];
}

/** For each line, the rules that match it, in their order. */
export type Hits<Matched extends PatternRule> = (Hit<Matched>[] | undefined)[];

export interface Matching {
  watchdog: Watchdog;
  variables: Variables;
  onSlow(rule: PatternRule): void;
}

/** Many rules, matched against many lines. Only a line that a regex might match leaves the page. */
export class PatternSet<Matched extends PatternRule> {
  private readonly index = new LiteralIndex();
  private readonly entries: { rule: Matched; pattern: Pattern; expression: RegExp }[] = [];

  constructor(
    rules: readonly Matched[],
    private readonly matching: Matching,
  ) {
    for (const rule of rules) {
      const pattern = patternOf(rule, matching.variables);
      if (rule.pattern === "" || patternFault(pattern) !== undefined) continue;
      for (const literal of requiredLiterals(pattern.source)) {
        this.index.add(this.entries.length, literal);
      }
      this.entries.push({ rule, pattern, expression: new RegExp(pattern.source, pattern.flags) });
    }
  }

  /** It answers at once when it can. An undefined text matches nothing. */
  match(texts: readonly (string | undefined)[]): Hits<Matched> | Promise<Hits<Matched>> {
    const hits: Hits<Matched> = [];
    if (this.entries.length === 0) return hits;
    const jobs = new Map<number, Job & { rule: Matched; order: number }>();
    const sent: string[] = [];
    const sentFrom: number[] = [];
    texts.forEach((text, line) => {
      if (text === undefined) return;
      for (const order of this.index.candidates(text)) {
        const entry = this.entries[order];
        if (!entry) continue;
        const { rule, pattern, expression } = entry;
        if (pattern.risky) {
          if (sentFrom.at(-1) !== line) sentFrom[sent.push(text) - 1] = line;
          if (!jobs.has(order)) jobs.set(order, { rule, order, pattern, lines: [] });
          jobs.get(order)?.lines.push(sent.length - 1);
        } else {
          const found = find(expression, text, pattern.every);
          if (found.length > 0) (hits[line] ??= []).push({ rule, order, found });
        }
      }
    });
    if (jobs.size === 0) return hits;

    const asked = [...jobs.values()];
    const bare = asked.map(({ pattern, lines }) => ({ pattern, lines }));
    return this.matching.watchdog.run(sent, bare).then((results) => {
      asked.forEach(({ rule, order }, index) => {
        const result = results[index] ?? [];
        if (result === "slow") return this.matching.onSlow(rule);
        for (const [at, found] of result)
          (hits[sentFrom[at] ?? 0] ??= []).push({ rule, order, found });
      });
      hits.forEach((own) => own?.sort((a, b) => a.order - b.order));
      return hits;
    });
  }
}
