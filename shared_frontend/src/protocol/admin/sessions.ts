import * as z from "zod/mini";

export const MAX_NOTICE_LENGTH = 1000;

/** Text that an admin sends to players. */
export const noticeTextSchema = z.string().check(
  z.trim(),
  z.minLength(1, "Write something to send."),
  z.maxLength(MAX_NOTICE_LENGTH, `Use at most ${MAX_NOTICE_LENGTH} characters.`),
  z.regex(/^[^\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]*$/, "Use no control characters."),
  z.overwrite((text) => text.replace(/\r\n?/g, "\n")),
);

export const noticeSchema = z.object({ text: noticeTextSchema });
export const deliverySchema = z.object({ delivered: z.number() });
export const kickSchema = z.object({ reason: z.optional(noticeTextSchema) });

export const ADMIN_PAGE_SIZE = 50;

export const adminSearchSchema = z.object({
  q: z._default(z.string().check(z.trim(), z.maxLength(200)), ""),
  offset: z._default(z.pipe(z.coerce.number(), z.int().check(z.gte(0))), 0),
  limit: z.optional(z.pipe(z.coerce.number(), z.int().check(z.gte(1), z.lte(1000)))),
});
export type AdminSearch = z.infer<typeof adminSearchSchema>;

/** All that an admin may know of a session. What the player types is no part of it. */
const adminSessionSchema = z.object({
  id: z.string(),
  node: z.string(),
  userId: z.string(),
  username: z.string(),
  characterId: z.string(),
  characterName: z.string(),
  address: z.string(),
  client: z.string(),
  attached: z.boolean(),
  startedAt: z.number(),
  options: z.array(z.string()),
  dialect: z.optional(z.string()),
  charset: z.optional(z.string()),
});
export type AdminSession = z.infer<typeof adminSessionSchema>;

export const adminSessionsResponseSchema = z.object({
  sessions: z.array(adminSessionSchema),
  total: z.number(),
});
