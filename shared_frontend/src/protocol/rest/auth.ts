import * as z from "zod/mini";
import { characterSchema } from "./characters";

export const MIN_PASSWORD_LENGTH = 8;

/** A guest is kept for this long after the last visit. */
export const GUEST_DAYS = 90;

export const credentialsSchema = z.object({
  username: z.string(),
  password: z.string(),
  rememberMe: z.optional(z.boolean()),
});
export type Credentials = z.infer<typeof credentialsSchema>;

export const userSchema = z.object({
  id: z.string(),
  username: z.string(),
  guest: z.boolean(),
  /** False for guests and for those who come by single sign-on. */
  hasPassword: z.boolean(),
});
export type User = z.infer<typeof userSchema>;

export const signedInSchema = z.object({ user: userSchema, characters: z.array(characterSchema) });
export type SignedIn = z.infer<typeof signedInSchema>;

export const sessionResponseSchema = z.object({
  signedIn: z.nullable(signedInSchema),
  /** The access token is missing or has expired, and `/auth/refresh` should give a new one. */
  refreshable: z.boolean(),
});
export type SessionResponse = z.infer<typeof sessionResponseSchema>;

export const csrfResponseSchema = z.object({ token: z.string() });

/**
 * A random id, which a browser repeats on `/auth/refresh` until it gets an answer. Without it, a
 * late retry after a lost answer looks like a stolen token and ends the sign-in.
 */
export const REFRESH_ATTEMPT_HEADER = "X-Refresh-Attempt";
