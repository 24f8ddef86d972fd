import { uniqueId } from "@maid/shared/socket";
import { isBindable } from "../../../lib/bindable-keys";
import { patternFault, patternOf } from "../matching/pattern";
import { newGroup } from "../rules/groups";
import {
  actionsOf,
  LONGEST_WAIT_SECONDS,
  SHORTEST_TIMER_SECONDS,
  type Group,
  type Rule,
} from "../rules/schema";
import { Skip, type SkipReason } from "./faults";
import { holdsPassword } from "./passwords";

type WithoutId<Each> = Each extends unknown ? Omit<Each, "id"> : never;
export type RuleDraft = WithoutId<Rule>;

/** Something in the file, as the player would recognise it. */
export interface Item {
  label: string;
  line: number;
  /** Empty for none, in which case it is named after the file. */
  group?: string;
  /** Lower comes first. */
  priority?: number;
  /** It takes the place of an earlier item that has the same. */
  identity?: string;
}

export interface Skipped extends Pick<Item, "label" | "line"> {
  reason: SkipReason;
  detail: string;
}

function check(rule: Rule): void {
  if (holdsPassword(rule)) throw new Skip("password");
  if (rule.kind !== "variable" && actionsOf(rule).length === 0) throw new Skip("nothing");
  const changesLine = actionsOf(rule).some(({ type }) => type === "gag" || type === "highlight");
  if (rule.kind !== "trigger" && changesLine) throw new Skip("script");
  if (rule.kind === "key" && !isBindable(rule.key)) throw new Skip("key");
  if (rule.kind === "timer") {
    const { seconds } = rule;
    if (!(seconds >= SHORTEST_TIMER_SECONDS && seconds <= LONGEST_WAIT_SECONDS))
      throw new Skip("schedule");
  }
  if (rule.kind === "alias" || rule.kind === "trigger") {
    if (rule.pattern === "") throw new Skip("incomplete");
    const fault = patternFault(patternOf(rule, () => "x"));
    if (fault !== undefined) throw new Skip("pattern", fault);
  }
}

/** What the importers have made of a file, and what they had to leave. */
export class Findings {
  /** What the other client stacks typed commands with, if it does. */
  separator: string | undefined;
  private readonly skips: Skipped[] = [];
  private readonly taken = new Map<unknown, { item: Item; rules: Rule[] }>();

  /** Takes all of an item's rules or, if reading them throws a `Skip`, none. */
  take(item: Item, read: () => RuleDraft | RuleDraft[]): void {
    this.taken.delete(item.identity);
    try {
      const rules = [read()].flat().map((draft) => ({ ...draft, id: uniqueId() }));
      rules.forEach(check);
      this.taken.set(item.identity ?? item, { item, rules });
    } catch (error) {
      if (!(error instanceof Skip)) throw error;
      this.skip(item, error.reason, error.detail);
    }
  }

  skip({ label, line }: Item, reason: SkipReason, detail = ""): void {
    const last = this.skips.at(-1);
    // A saved file has its client's settings by the dozen, which would bury what matters.
    const isRepeat =
      last?.label === label &&
      last.reason === reason &&
      (last.line === line || reason === "setting");
    if (!isRepeat) this.skips.push({ label, line, reason, detail });
  }

  get rules(): Rule[] {
    return [...this.taken.values()].flatMap(({ rules }) => rules);
  }

  /** Gives up the items for which there turns out to be a reason. */
  reconsider(objection: (rule: Rule) => Skip | undefined): void {
    for (const [key, { item, rules }] of this.taken) {
      const skip = rules.map(objection).find(Boolean);
      if (!skip) continue;
      this.taken.delete(key);
      this.skip(item, skip.reason, skip.detail);
    }
  }

  skipped(): Skipped[] {
    return this.skips.toSorted((a, b) => a.line - b.line);
  }

  groups(fileName: string): Group[] {
    const groups = new Map<string, Group>();
    const inOrder = [...this.taken.values()].sort(
      (a, b) => (a.item.priority ?? 0) - (b.item.priority ?? 0),
    );
    for (const { item, rules } of inOrder) {
      const name = item.group || fileName.replace(/(?<=.)\.\w+$/, "");
      const group = groups.get(name) ?? { ...newGroup(name), source: fileName };
      group.rules.push(...rules);
      groups.set(name, group);
    }
    return [...groups.values()].filter(({ rules }) => rules.length > 0);
  }
}
