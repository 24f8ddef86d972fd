import * as z from "zod/mini";

export const dialogueStartSchema = z.object({
  npcId: z.string(),
  npcName: z.string(),
  npcTitle: z.optional(z.string()),
  portrait: z.optional(z.string()),
  greeting: z.string(),
  suggestions: z.optional(z.array(z.string())),
});

export const dialogueResponseSchema = z.object({
  npcId: z.string(),
  text: z.string(),
  suggestions: z.array(z.string()),
  /** What the player said to get this answer, so that a replay restores both sides. */
  asked: z.optional(z.string()),
});

export const dialogueTypingSchema = z.object({ npcId: z.string(), typing: z.boolean() });

export const dialogueEndSchema = z.object({
  npcId: z.string(),
  reason: z.enum(["player", "npc", "timeout", "error"]),
});
