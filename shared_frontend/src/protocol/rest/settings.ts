import * as z from "zod/mini";

export const savedSettingsSchema = z.object({
  revision: z.int().check(z.gte(0)),
  settings: z.record(z.string(), z.unknown()),
});
export type SavedSettings = z.infer<typeof savedSettingsSchema>;
