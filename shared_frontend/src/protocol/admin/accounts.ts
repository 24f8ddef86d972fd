import * as z from "zod/mini";

const characterSchema = z.object({
  id: z.string(),
  name: z.string(),
  lastPlayedAt: z.nullable(z.number()),
  muted: z.boolean(),
});
export type AdminCharacter = z.infer<typeof characterSchema>;

const accountSchema = z.object({
  id: z.string(),
  username: z.string(),
  guest: z.boolean(),
  hasPassword: z.boolean(),
  banned: z.boolean(),
  createdAt: z.number(),
  lastSeenAt: z.number(),
  characters: z.array(characterSchema),
});
export type AdminAccount = z.infer<typeof accountSchema>;

export const adminAccountsResponseSchema = z.object({
  accounts: z.array(accountSchema),
  total: z.number(),
});
export type AdminAccountsResponse = z.infer<typeof adminAccountsResponseSchema>;

export const muteSchema = z.object({ muted: z.boolean() });
