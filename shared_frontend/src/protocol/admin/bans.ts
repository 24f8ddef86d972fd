import * as z from "zod/mini";
import { noticeTextSchema } from "./sessions";

const kindSchema = z.enum(["account", "address"]);
export type BanKind = z.infer<typeof kindSchema>;

const CENTURY_MINUTES = 100 * 365 * 24 * 60;

export const newBanSchema = z.object({
  kind: kindSchema,
  /** A username, or an address or a range such as `203.0.113.0/24`. */
  target: z.string().check(z.trim(), z.minLength(1), z.maxLength(200)),
  /** The player is shown it. */
  reason: noticeTextSchema,
  /** Absent for a ban with no end. */
  minutes: z.optional(z.number().check(z.positive(), z.lte(CENTURY_MINUTES))),
});
export type NewBan = z.infer<typeof newBanSchema>;

const banSchema = z.object({
  id: z.string(),
  kind: kindSchema,
  /** A user's id, or a range. */
  target: z.string(),
  /** The username at the time, or the range. */
  label: z.string(),
  reason: z.string(),
  createdBy: z.string(),
  createdAt: z.number(),
  expiresAt: z.nullable(z.number()),
});
export type Ban = z.infer<typeof banSchema>;

export const bansResponseSchema = z.object({ bans: z.array(banSchema) });
export const banCreatedSchema = z.object({ ban: banSchema, ended: z.number() });
