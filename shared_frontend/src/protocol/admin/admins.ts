import * as z from "zod/mini";

/** From the least power to the most. Each role may do all that those before it may. */
export const ADMIN_ROLES = ["viewer", "moderator", "admin"] as const;
export const adminRoleSchema = z.enum(ADMIN_ROLES);
export type AdminRole = z.infer<typeof adminRoleSchema>;

export function roleAllows(role: AdminRole, needed: AdminRole): boolean {
  return ADMIN_ROLES.indexOf(role) >= ADMIN_ROLES.indexOf(needed);
}

const adminSchema = z.object({
  id: z.string(),
  username: z.string(),
  role: adminRoleSchema,
  createdAt: z.number(),
  lastSignInAt: z.nullable(z.number()),
});
export type Admin = z.infer<typeof adminSchema>;

export const adminsResponseSchema = z.object({ admins: z.array(adminSchema) });

export const adminCredentialsSchema = z.object({ username: z.string(), password: z.string() });
export const newAdminSchema = z.extend(adminCredentialsSchema, { role: adminRoleSchema });
export type NewAdmin = z.infer<typeof newAdminSchema>;

export const adminSetupSchema = z.extend(adminCredentialsSchema, { token: z.string() });
export const adminRoleChangeSchema = z.object({ role: adminRoleSchema });

/** Answered with 200 even to a stranger, since a browser logs each 401 as an error. */
export const adminStateSchema = z.object({
  admin: z.nullable(adminSchema),
  needsSetup: z.boolean(),
});
export type AdminState = z.infer<typeof adminStateSchema>;

/** Shown once, to the admin who asked for the reset. */
export const generatedPasswordSchema = z.object({ password: z.string() });
