import { createJobHandler } from "../matching/jobs";
import { Watchdog, type StartWorker } from "../matching/watchdog";
import { Expansion } from "../commands/expansion";
import type { Captures, Syntax } from "../commands/template";
import { RuleBook } from "../engine/rule-book";
import type { Action, Group, Rule, RuleOf } from "../rules/schema";

let nextId = 0;

export const send = (text: string): Action => ({ type: "send", text });

function actionsOf(actions: string | Action[]) {
  return typeof actions === "string" ? [send(actions)] : actions;
}

export function rule<Kind extends Rule["kind"]>(kind: Kind, fields: Partial<RuleOf<Kind>>) {
  return { kind, id: `rule${nextId++}`, enabled: true, ...fields } as RuleOf<Kind>;
}

export function alias(
  pattern: string,
  actions: string | Action[],
  more: Partial<RuleOf<"alias">> = {},
) {
  return rule("alias", { match: "word", pattern, actions: actionsOf(actions), ...more });
}

export function trigger(
  pattern: string,
  actions: string | Action[],
  more: Partial<RuleOf<"trigger">> = {},
) {
  return rule("trigger", { match: "substring", pattern, actions: actionsOf(actions), ...more });
}

export function group(rules: Rule[], more: Partial<Group> = {}): Group {
  const id = `group${nextId++}`;
  return { version: 1, id, name: id, enabled: true, rules, ...more };
}

/** The worker's own code on this thread, which answers later, as a worker does. */
export const startInline: StartWorker = (onReply) => {
  const handle = createJobHandler(onReply, () => 0);
  return { postMessage: (request) => queueMicrotask(() => handle(request)), terminate() {} };
};

export function bookOf(groups: Group[]) {
  return new RuleBook(groups, { watchdog: new Watchdog(startInline, () => {}), onSlow() {} });
}

export const STACKING: Syntax = { separator: ";", sparesSpeech: false, speedwalks: true };

function shown(steps: Awaited<ReturnType<Expansion["ofTyped"]>>) {
  return steps.map((step) => (step.type === "send" ? step.text : step));
}

/** What typing the line does. A command is given as its text. */
export async function typing(book: RuleBook, line: string, syntax: Partial<Syntax> = {}) {
  return shown(await new Expansion(book.vocabulary({ ...STACKING, ...syntax })).ofTyped(line));
}

/** What the game's line sets off. */
export async function hearing(book: RuleBook, line: string) {
  const [hits = []] = await book.triggers.match([line]);
  const steps = book.firing(hits).map(({ rule, found }) => {
    const captures: Captures = { values: found[0]!.captures, trusted: false };
    return new Expansion(book.vocabulary(STACKING)).ofRule(rule, "", captures);
  });
  return shown((await Promise.all(steps)).flat());
}
