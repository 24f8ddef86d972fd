import * as z from "zod/mini";
import { vitalsSchema } from "../gmcp/character";

const previewSchema = z.object({
  level: z.optional(z.number()),
  location: z.optional(z.string()),
  vitals: z.optional(vitalsSchema),
  equipment: z.optional(z.array(z.object({ slot: z.string(), name: z.string() }))),
});
export type CharacterPreview = z.infer<typeof previewSchema>;

export const characterSchema = z.object({
  id: z.string(),
  name: z.string(),
  class: z.optional(z.string()),
  race: z.optional(z.string()),
  /** Milliseconds since 1970. */
  lastPlayedAt: z.nullable(z.number()),
  ...previewSchema.shape,
});
export type Character = z.infer<typeof characterSchema>;

export const charactersResponseSchema = z.object({ characters: z.array(characterSchema) });

export const newCharacterSchema = z.object({
  name: z.string(),
  class: z.optional(z.string()),
  race: z.optional(z.string()),
});
export type NewCharacter = z.infer<typeof newCharacterSchema>;
