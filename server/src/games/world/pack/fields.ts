import { hasControlCharacter } from "@maid/shared/protocol";
import { z } from "zod";

export const SECTIONS = {
  rooms: "room",
  items: "item",
  npcs: "NPC",
  monsters: "monster",
  quests: "quest",
  recipes: "recipe",
  classes: "class",
  races: "race",
  skills: "skill",
  effects: "effect",
} as const;
export type Section = keyof typeof SECTIONS;

/** Makes the schema of an id that must be defined in that section, somewhere in the pack. */
export type Ref = (section: Section) => z.ZodString;

const NO_CONTROL = "holds a control character. Remove it.";

export const id = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,47}$/, "is not an id. Use lower-case letters, digits and hyphens.");

export const line = z
  .string()
  .trim()
  .min(1)
  .max(200)
  .refine((text) => !hasControlCharacter(text), NO_CONTROL);

/** Text of one or more paragraphs, whose spaces are kept. */
export const block = z
  .string()
  .min(1)
  .max(4000)
  .refine((text) => !hasControlCharacter(text.replaceAll("\n", "")), NO_CONTROL);

export const prose = z.string().trim().pipe(block);

/** Small enough that no sum or product of a pack's figures loses precision. */
const LIMIT = 1_000_000;
export const amount = z.int().min(0).max(LIMIT);
export const count = z.int().min(1).max(LIMIT);
export const modifier = z.int().min(-LIMIT).max(LIMIT).default(0);
export const chance = z.number().min(0).max(1);
export const flag = z.boolean().default(false);
export const words = z.array(line.toLowerCase()).default([]);

export const stats = z
  .strictObject({
    hp: modifier,
    mp: modifier,
    sp: modifier,
    attack: modifier,
    defence: modifier,
    carry: modifier,
  })
  .prefault({});
export type Stats = z.output<typeof stats>;

/** A message of one of the pack's own GMCP packages. */
export const signal = z.strictObject({ package: line, data: z.json().default({}) }).optional();
export type Signal = z.output<typeof signal>;

/** A YAML mapping, read into a Map so that no key can meet an object's prototype. */
export function mapOf<Value extends z.ZodType>(
  key: z.ZodString,
  value: Value,
): z.ZodType<Map<string, z.output<Value>>> {
  return z
    .record(key, value)
    .optional()
    .transform((record) => new Map(Object.entries(record ?? {})));
}

/** Lets a lone string stand for a mapping with only that key. */
export function shorthand<Schema extends z.ZodType>(
  key: string,
  schema: Schema,
): z.ZodType<z.output<Schema>> {
  return z.preprocess((value) => (typeof value === "string" ? { [key]: value } : value), schema);
}
