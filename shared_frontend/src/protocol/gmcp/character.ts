import * as z from "zod/mini";

const figure = z.optional(z.number());

export const vitalsSchema = z.object({
  hp: figure,
  maxHp: figure,
  mp: figure,
  maxMp: figure,
  sp: figure,
  maxSp: figure,
  xp: figure,
  /** The total that the bar fills to, not what remains. */
  xpToLevel: figure,
  level: figure,
  coins: figure,
  /** The weight that the character can carry. */
  maxWeight: figure,
});
export type Vitals = z.infer<typeof vitalsSchema>;

export const characterInfoSchema = z.object({
  name: z.optional(z.string()),
  class: z.optional(z.string()),
  race: z.optional(z.string()),
});
export type CharacterInfo = z.infer<typeof characterInfoSchema>;

const effectSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Seconds left when the package was sent. Absent when unknown or endless. */
  duration: figure,
  positive: z.optional(z.boolean()),
  stacks: figure,
});
export type Effect = z.infer<typeof effectSchema>;

export const statusSchema = z.object({ effects: z.array(effectSchema) });
