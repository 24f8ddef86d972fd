import type { Syntax, Variables } from "../commands/template";
import type { Vocabulary } from "../commands/expansion";
import { variablesIn } from "../matching/pattern";
import { PatternSet, type Hit, type Matching } from "../matching/pattern-set";
import type { Group, Rule, RuleKind, RuleOf } from "../rules/schema";
import { useVariables } from "../rules/variables";

export type TriggerHit = Hit<RuleOf<"trigger">>;

/** The rules that are switched on in some groups, ready to be matched. */
export class RuleBook {
  readonly rules: readonly Rule[];
  readonly triggers: PatternSet<RuleOf<"trigger">>;
  /** The book is out of date once one of these has changed. */
  readonly patternVariables: readonly string[];
  private readonly aliases: PatternSet<RuleOf<"alias">>;
  private readonly defaults: ReadonlyMap<string, string>;
  private readonly homes = new Map<Rule, Group>();

  constructor(groups: readonly Group[], guard: Omit<Matching, "variables">) {
    for (const group of groups.filter(({ enabled }) => enabled)) {
      for (const rule of group.rules) if (rule.enabled) this.homes.set(rule, group);
    }
    this.rules = [...this.homes.keys()];
    this.defaults = new Map(this.all("variable").map(({ name, value }) => [name, value]));
    const [triggers, aliases] = [this.all("trigger"), this.all("alias")];
    this.triggers = new PatternSet(triggers, { ...guard, variables: this.variables });
    this.aliases = new PatternSet(aliases, { ...guard, variables: this.variables });
    this.patternVariables = [...triggers, ...aliases].flatMap((rule) => variablesIn(rule.pattern));
  }

  readonly variables: Variables = (name) =>
    useVariables.getState().values.get(name) ?? this.defaults.get(name);

  all<Kind extends RuleKind>(kind: Kind): RuleOf<Kind>[] {
    return this.rules.filter((rule): rule is RuleOf<Kind> => rule.kind === kind);
  }

  /** Drops the hits that follow, in the same group, a trigger that keeps its line to itself. */
  firing(hits: readonly TriggerHit[]): readonly TriggerHit[] {
    if (!hits.some(({ rule }) => rule.last)) return hits;
    const closed = new Set<Group | undefined>();
    return hits.filter(({ rule }) => {
      const home = this.homes.get(rule);
      if (closed.has(home)) return false;
      if (rule.last) closed.add(home);
      return true;
    });
  }

  vocabulary(syntax: Syntax): Vocabulary {
    return {
      syntax,
      variables: this.variables,
      aliasesFor: async (command) => (await this.aliases.match([command]))[0] ?? [],
      macro: (name) =>
        this.all("macro").find((macro) => macro.name.toLowerCase() === name.toLowerCase()),
    };
  }
}
