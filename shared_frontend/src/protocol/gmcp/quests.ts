import * as z from "zod/mini";

const objectiveSchema = z.object({
  id: z.string(),
  text: z.string(),
  current: z.number(),
  required: z.number(),
});

const questSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.optional(z.string()),
  giver: z.optional(z.string()),
  status: z.enum(["active", "completed"]),
  objectives: z.array(objectiveSchema),
  /** In words, such as "20 coins". */
  rewards: z.optional(z.array(z.string())),
});
export type Quest = z.infer<typeof questSchema>;

export const questListSchema = z.object({ quests: z.array(questSchema) });

/** Adds the quest, or replaces the one with its id. */
export const questUpdateSchema = z.object({ quest: questSchema });
