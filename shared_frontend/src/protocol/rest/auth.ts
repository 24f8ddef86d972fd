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

const userSchema = z.object({
  id: z.string(),
  username: z.string(),
  guest: z.boolean(),
  /** False for guests and for those who come by single sign-on. */
  hasPassword: z.boolean(),
});
export type User = z.infer<typeof userSchema>;

export const signedInSchema = z.object({ user: userSchema, characters: z.array(characterSchema) });
export type SignedIn = z.infer<typeof signedInSchema>;
