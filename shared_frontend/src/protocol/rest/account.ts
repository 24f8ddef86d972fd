import * as z from "zod/mini";
import { userSchema } from "./auth";
import { characterSchema } from "./characters";

/** The answer to a change that has nothing more to report. */
export const okSchema = z.object({ ok: z.boolean() });

export const passwordChangeSchema = z.object({
  currentPassword: z.string(),
  newPassword: z.string(),
});

/** The password is needed when the account has one. */
export const deleteAccountSchema = z.object({ password: z.optional(z.string()) });

/** Times are milliseconds since 1970. */
export const accountExportSchema = z.object({
  version: z.literal(1),
  exportedAt: z.number(),
  user: z.object({ ...userSchema.shape, createdAt: z.number(), lastSeenAt: z.number() }),
  characters: z.array(characterSchema),
  signIns: z.array(z.object({ createdAt: z.number(), renewedAt: z.number() })),
  settings: z.record(z.string(), z.unknown()),
});
export type AccountExport = z.infer<typeof accountExportSchema>;
