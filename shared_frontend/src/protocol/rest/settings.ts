import * as z from "zod/mini";

/** The largest body that `PUT /settings` takes. */
export const MAX_SETTINGS_BYTES = 1024 * 1024;

export const savedSettingsSchema = z.object({
  revision: z.int().check(z.gte(0)),
  settings: z.record(z.string(), z.unknown()),
});
export type SavedSettings = z.infer<typeof savedSettingsSchema>;
