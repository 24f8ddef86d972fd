import * as z from "zod/mini";

const recipeSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.optional(z.string()),
  ingredients: z.array(
    z.object({ id: z.string(), name: z.string(), required: z.number(), held: z.number() }),
  ),
  /** The name of the place where it must be made, if any. */
  station: z.optional(z.string()),
  /** Whether it could be made here and now. */
  ready: z.boolean(),
  /** The command that makes it. */
  command: z.string(),
});
export type Recipe = z.infer<typeof recipeSchema>;

/** Every recipe that the character knows. */
export const craftRecipeSchema = z.object({ recipes: z.array(recipeSchema) });

export const craftProgressSchema = z.object({
  state: z.enum(["idle", "working", "done", "cancelled"]),
  recipeId: z.optional(z.string()),
  /** From 0 to 1. */
  progress: z.optional(z.number()),
});
