import * as z from "zod/mini";

const text = z.string();
const flag = z.optional(z.boolean());
const colour = z.union([z.int().check(z.gte(0), z.lte(255)), text.check(z.regex(/^#[\da-f]{6}$/))]);

export const SHORTEST_TIMER_SECONDS = 0.1;
/** A day, which is well within what `setTimeout` can count. */
export const LONGEST_WAIT_SECONDS = 86_400;
const seconds = (least: number): z.ZodMiniNumber =>
  z.number().check(z.gte(least), z.lte(LONGEST_WAIT_SECONDS));

const actionSchema = z.discriminatedUnion("type", [
  /** `raw` commands go to the game with no alias, speedwalk or `#` command applied. */
  z.object({ type: z.literal("send"), text, raw: flag }),
  z.object({
    type: z.literal("highlight"),
    fg: z.optional(colour),
    bg: z.optional(colour),
    bold: flag,
    underline: flag,
    wholeLine: flag,
  }),
  z.object({ type: z.literal("gag") }),
  z.object({ type: z.literal("substitute"), text }),
  z.object({ type: z.literal("copy"), tab: text }),
  z.object({ type: z.literal("sound"), tone: z.enum(["beep", "chime", "bell", "alarm"]) }),
  z.object({ type: z.literal("speak"), text }),
  z.object({ type: z.literal("notify"), text }),
  z.object({ type: z.literal("set"), name: text, text }),
]);
export type Action = z.infer<typeof actionSchema>;
export type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;

export const STATE_EVENTS = ["below", "above", "room", "effectGained", "effectLost"] as const;
export const VITALS = ["hp", "mp", "sp"] as const;
export const ALIAS_MATCHES = ["word", "wildcard", "regex"] as const;
export const TRIGGER_MATCHES = ["substring", "wildcard", "regex"] as const;

const common = {
  id: text,
  enabled: z.boolean(),
  name: z.optional(text),
  /** It was switched off because its pattern took too long. */
  slow: flag,
};
const acting = { ...common, actions: z.array(actionSchema) };
const matching = { ...acting, pattern: text, ignoreCase: flag };

const ruleSchema = z.discriminatedUnion("kind", [
  z.object({ ...matching, kind: z.literal("alias"), match: z.enum(ALIAS_MATCHES) }),
  z.object({
    ...matching,
    kind: z.literal("trigger"),
    match: z.enum(TRIGGER_MATCHES),
    /** The later triggers of its group skip a line that it matches. */
    last: flag,
  }),
  z.object({
    ...acting,
    kind: z.literal("state"),
    event: z.enum(STATE_EVENTS),
    vital: z.enum(VITALS),
    percent: z.number(),
    /** Part of the room's or the effect's name. Empty for any. */
    pattern: text,
  }),
  z.object({ ...acting, kind: z.literal("key"), key: text }),
  z.object({
    ...acting,
    kind: z.literal("timer"),
    seconds: seconds(SHORTEST_TIMER_SECONDS),
    once: flag,
  }),
  /** `delay` is the pause between its commands, in seconds. */
  z.object({ ...acting, kind: z.literal("macro"), name: text, key: text, delay: seconds(0) }),
  /** The value that a variable has until something sets it. */
  z.object({ ...common, kind: z.literal("variable"), name: text, value: text }),
]);
export type Rule = z.infer<typeof ruleSchema>;
export type RuleKind = Rule["kind"];
export type RuleOf<Kind extends RuleKind> = Extract<Rule, { kind: Kind }>;
export type PatternRule = RuleOf<"alias" | "trigger">;
export type ActingRule = Exclude<Rule, { kind: "variable" }>;

export const groupSchema = z.object({
  version: z.literal(1),
  id: text,
  name: text,
  enabled: z.boolean(),
  /** The one character that it is for. Absent for all. */
  characterId: z.optional(text),
  /** The name of the file that it was imported from. */
  source: z.optional(text),
  rules: z.array(ruleSchema),
});
export type Group = z.infer<typeof groupSchema>;

export function actionsOf(rule: Rule): readonly Action[] {
  return rule.kind === "variable" ? [] : rule.actions;
}

export function sends(rule: Rule): boolean {
  return actionsOf(rule).some(({ type }) => type === "send");
}
