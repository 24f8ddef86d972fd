import { actionsSchema, hasControlCharacter, type Actions } from "@maid/shared/protocol";
import { RE2JS } from "re2js";
import * as z from "zod";
import { MAPPING_TARGETS, type Mapping, type MappingTarget } from "../../games/dialects/mapping";
import { CHAT_GROUPS, type ChatPattern } from "../../games/dialects/patterns";
import { channelNamed } from "../../games/dialects/readers/comm";
import { FIGURES } from "../../games/dialects/readers/vitals";
import { reasonOf } from "../../operator-error";
import { suggest } from "../../suggest";
import { oneOrMore, quotedText, table } from "./structure";

function refuse(context: z.RefinementCtx, message: string, ...path: string[]): never {
  context.addIssue({ code: "custom", message, path });
  return z.NEVER;
}

function pattern(groups: readonly string[]): z.ZodType<RE2JS> {
  return quotedText.transform((source, context) => {
    let compiled: RE2JS;
    try {
      compiled = RE2JS.compile(source);
    } catch (error) {
      const cure = /\(\?<?[=!]|\\[1-9]/.test(source)
        ? " Patterns run in linear time, so write it without lookarounds and backreferences."
        : "";
      return refuse(context, `is no valid pattern (${reasonOf(error)}).${cure}`);
    }
    const stray = Object.keys(compiled.namedGroups()).find((name) => !groups.includes(name));
    if (stray)
      return refuse(context, `the group "${stray}" means nothing. ${suggest(stray, groups)}`);
    return compiled;
  });
}

const promptPattern = pattern(FIGURES).refine(
  (compiled) => Object.keys(compiled.namedGroups()).length > 0,
  "captures nothing. Name each figure, as in (?<hp>\\d+).",
);

const chatPattern: z.ZodType<ChatPattern> = z.preprocess(
  (input) => (typeof input === "string" ? { pattern: input } : input),
  table({ pattern: pattern(CHAT_GROUPS), channel: quotedText.optional() }).refine(
    (chat) => chat.channel !== undefined || "channel" in chat.pattern.namedGroups(),
    'names no channel. Add "channel: NAME" beside "pattern:", or a group (?<channel>...).',
  ),
);

export const patternsSetting = table({
  prompts: oneOrMore(promptPattern).default([]),
  chat: oneOrMore(chatPattern).default([]),
});

const TARGETS = Object.keys(MAPPING_TARGETS) as MappingTarget[];

const mapping: z.ZodType<Mapping> = table({
  to: z.string(`must name one of ${TARGETS.join(", ")}.`),
  list: quotedText.optional(),
  keys: z.record(z.string(), quotedText, 'must be a table, as in "hp: health".').optional(),
}).transform(({ to: named, list, keys = {} }, context) => {
  const to = TARGETS.find((target) => target.toLowerCase() === named.toLowerCase());
  if (!to)
    return refuse(context, `"${named}" cannot be mapped onto. ${suggest(named, TARGETS)}`, "to");
  const known: readonly string[] = MAPPING_TARGETS[to].keys;
  const stray = Object.keys(keys).find((key) => !known.includes(key));
  if (stray === undefined) return { to, list, keys };
  const message = `${to} has no key "${stray}", and our key goes on the left. ${suggest(stray, known)}`;
  return refuse(context, message, "keys", stray);
});

const gmcpMessage = quotedText.regex(/^[\w.-]+(?: |$)/, "must start with the name of a package.");

export const gmcpSetting = table({
  supports: oneOrMore(
    gmcpMessage.transform((module) => (module.includes(" ") ? module : `${module} 1`)),
  ).optional(),
  requests: oneOrMore(gmcpMessage).optional(),
  packages: z
    .record(z.string(), oneOrMore(mapping), "must be a table by the game's package names.")
    .optional(),
});

const PLACEHOLDERS = new Map([
  ["move", ["direction"]],
  ["tell", ["target", "text"]],
  ["speak", ["channel", "text"]],
  ["join", ["channel"]],
  ["leave", ["channel"]],
  ["reply", ["text"]],
]);

function template(action: string): z.ZodOptional<z.ZodType<string>> {
  const allowed = PLACEHOLDERS.get(action) ?? ["target"];
  const cure = `It takes ${allowed.map((name) => `{${name}}`).join(" and ")}.`;
  return z
    .unknown()
    .transform((input, context) => {
      if (input === false || /^(?:false|no|off|none)$/i.test(String(input))) return "";
      if (typeof input !== "string" || hasControlCharacter(input)) {
        return refuse(context, "must be one command in quotes, or false for a game that lacks it.");
      }
      const stray = input.match(/\{\w*\}/g)?.find((one) => !allowed.includes(one.slice(1, -1)));
      if (stray) return refuse(context, `${stray} means nothing here. ${cure}`);
      // Text copied from a web page may hold no-break spaces, which no game splits words at.
      return input.replace(/\s/g, " ");
    })
    .optional();
}

function templates(actions: string[]): Record<string, z.ZodOptional<z.ZodType<string>>> {
  return Object.fromEntries(actions.map((action) => [action, template(action)]));
}

export const actionsSetting = table({
  ...templates(Object.keys(actionsSchema.shape)),
  channels: z
    .record(
      z.string().toLowerCase(),
      table(templates(["speak", "join", "leave"])),
      "must be a table by the channels' names.",
    )
    .optional(),
}) as z.ZodType<Actions>;

export const channelsSetting = z.preprocess(
  (input) => (typeof input === "string" ? input.split(/\s*,\s*/) : input),
  oneOrMore(quotedText.transform(channelNamed)),
);
