import { toPlainLine } from "@maid/shared/protocol";
import type { Hit } from "../matching/pattern-set";
import type { Action, ActingRule, RuleOf } from "../rules/schema";
import { nameAndRest, readDirective } from "./directives";
import { isStep, parseSpeedwalk } from "./speedwalk";
import { ExpansionError, MAX_COMMANDS, MAX_DEPTH, MAX_WALK, type Step } from "./steps";
import {
  fill,
  fillTyped,
  NO_CAPTURES,
  splitBody,
  splitTyped,
  usesCaptures,
  type Captures,
  type Command,
  type Syntax,
  type Variables,
} from "./template";

export interface Vocabulary {
  syntax: Syntax;
  variables: Variables;
  aliasesFor(command: string): Promise<readonly Hit<RuleOf<"alias">>[]>;
  macro(name: string): RuleOf<"macro"> | undefined;
}

/** A password may hold any character, and must reach the game as it is. */
const SIGN_IN = /^\s*(?:connect|create)\s+(?:"[^"]*"|[^\s;]+)\s+\S+\s*$/i;
const TINTIN_RULE =
  /^#(?:(?:un)?(?:act(?:ion)?|gag|high(?:light)?|sub(?:stitute)?|tick(?:er)?)|unalias)\b|^#alias\s*\{.*\}\s*$/i;
/** Steps that send nothing are cheap, but nested repeats of them could still be endless. */
const MAX_WORK = 2000;

/** An alias whose actions use no argument passes them all on, after its last command. */
function passingArguments(actions: readonly Action[]): readonly Action[] {
  if (actions.some((action) => "text" in action && usesCaptures(action.text))) return actions;
  const at = actions.findLastIndex(({ type }) => type === "send");
  const last = actions[at];
  if (last?.type !== "send") return actions;
  return actions.with(at, { ...last, text: `${last.text.trimEnd()} %0` });
}

/** Turns one typed line, or one rule that fired, into steps. It changes nothing by itself. */
export class Expansion {
  private readonly steps: Step[] = [];
  private readonly assigned = new Map<string, string>();
  private readonly used = { commands: 0, walk: 0, work: 0 };
  private subject = "";

  constructor(private readonly vocabulary: Vocabulary) {}

  async ofTyped(line: string): Promise<Step[]> {
    if (SIGN_IN.test(line)) return [{ type: "send", text: line }];
    if (TINTIN_RULE.test(line)) return [{ type: "tintin", text: line }];
    const definition = /^#alias(?:\s(.*))?$/is.exec(line);
    if (definition) {
      const [name, text] = nameAndRest(definition[1] ?? "");
      if (text === "") throw new ExpansionError("usage", "#alias k kill %1");
      return [{ type: "alias", name, text }];
    }
    [this.subject] = nameAndRest(line);
    for (const part of splitTyped(line, this.vocabulary.syntax)) {
      // A backslash is the game's own, unless it is there to keep a line from being expanded.
      if (part.startsWith("\\") && (await this.isSpecial(part.slice(1)))) this.send(part.slice(1));
      else await this.command(fillTyped(part, this.variables), 0);
    }
    return this.steps;
  }

  async ofRule(rule: ActingRule, title: string, captures = NO_CAPTURES): Promise<Step[]> {
    this.subject = title;
    if (rule.kind === "macro") await this.macro(rule, 1);
    else await this.actions(rule.actions, captures, 1);
    return this.steps;
  }

  private readonly variables: Variables = (name) =>
    this.assigned.get(name) ?? this.vocabulary.variables(name);

  private async isSpecial(text: string): Promise<boolean> {
    if (text.startsWith("#") || parseSpeedwalk(text)) return true;
    return !text.startsWith("\\") && (await this.vocabulary.aliasesFor(text)).length > 0;
  }

  private add(step: Step): void {
    if (step.type === "set") this.assigned.set(step.name, step.text);
    this.steps.push(step);
  }

  private send(text: string): void {
    if (isStep(text)) {
      if (++this.used.walk > MAX_WALK) throw new ExpansionError("walk", this.subject);
    } else if (++this.used.commands > MAX_COMMANDS) {
      throw new ExpansionError("count", this.subject);
    }
    this.add({ type: "send", text });
  }

  private async actions(
    actions: readonly Action[],
    captures: Captures,
    depth: number,
  ): Promise<void> {
    if (depth > MAX_DEPTH) throw new ExpansionError("depth", this.subject);
    const filled = (template: string): string => fill(template, captures, this.variables).text;
    for (const action of actions) {
      if (action.type === "sound") this.add(action);
      if (action.type === "set" || action.type === "speak" || action.type === "notify") {
        this.add({ ...action, text: filled(action.text) });
      }
      if (action.type !== "send") continue;
      for (const part of splitBody(action.text, this.vocabulary.syntax)) {
        const verbatim = /^\\[\p{L}\d#]/u.test(part);
        const command = fill(verbatim ? part.slice(1) : part, captures, this.variables);
        const text = toPlainLine(command.text).trimEnd();
        if (verbatim || action.raw) this.send(text);
        else await this.command({ ...command, text }, depth);
      }
    }
  }

  private async macro({ actions, delay }: RuleOf<"macro">, depth: number): Promise<void> {
    const from = this.steps.length;
    await this.actions(actions, NO_CAPTURES, depth);
    let sent = 0;
    for (const step of this.steps.splice(from)) {
      if (step.type === "send" && delay > 0 && sent++ > 0)
        this.add({ type: "wait", seconds: delay });
      this.steps.push(step);
    }
  }

  private async command(command: Command, depth: number): Promise<void> {
    if (++this.used.work > MAX_WORK) throw new ExpansionError("count", this.subject);
    if ((await this.directive(command, depth)) || (await this.alias(command, depth))) return;
    const mayWalk = this.vocabulary.syntax.speedwalks && command.trusted === Infinity;
    const walk = mayWalk ? parseSpeedwalk(command.text) : undefined;
    if (!walk) return this.send(command.text);
    for (const [direction, count] of walk) for (let n = 0; n < count; n++) this.send(direction);
  }

  private async directive({ text, trusted }: Command, depth: number): Promise<boolean> {
    const [start, word] = /^#(\w+)(?:\s+|$)/.exec(text) ?? [];
    if (start === undefined || word === undefined || trusted <= word.length) return false;
    const rest = text.slice(start.length);
    if (/^\d+$/.test(word) && rest !== "") {
      const repeated = { text: rest, trusted: trusted - start.length };
      for (let n = 0; n < Number(word); n++) await this.command(repeated, depth);
    } else if (word.toLowerCase() === "play") {
      const macro = trusted === Infinity ? this.vocabulary.macro(rest.trim()) : undefined;
      if (!macro) throw new ExpansionError("noMacro", rest);
      await this.macro(macro, depth + 1);
    } else {
      const step = readDirective(word.toLowerCase(), rest);
      if (!step) return false;
      this.add(step);
    }
    return true;
  }

  private async alias({ text, trusted }: Command, depth: number): Promise<boolean> {
    if (trusted <= 0) return false;
    for (const { rule, found } of await this.vocabulary.aliasesFor(text)) {
      const [match] = found;
      // The game's text may be an alias's argument, but never what chooses the alias.
      if (!match || match.capturedFrom > trusted) continue;
      let { actions }: { actions: readonly Action[] } = rule;
      let values = match.captures;
      if (rule.match === "word") {
        const all = values[1] ?? "";
        values = [all, ...all.split(/\s+/)];
        if (all !== "") actions = passingArguments(actions);
      }
      await this.actions(actions, { values, trusted: trusted === Infinity }, depth + 1);
      return true;
    }
    return false;
  }
}
