import * as z from "zod/mini";

export type AuditAction =
  | "setUp"
  | "signIn"
  | "signInFailed"
  | "signOut"
  | "adminAdd"
  | "adminRole"
  | "adminPassword"
  | "adminRemove"
  | "message"
  | "kick"
  | "broadcast"
  | "accountPassword"
  | "accountSignOut"
  | "accountDelete"
  | "characterDelete"
  | "mute"
  | "unmute"
  | "ban"
  | "unban"
  | "maintenanceOn"
  | "maintenanceOff"
  | "branding"
  | "packReload"
  | "packRefused"
  | "healthCheck"
  | "drain";

const entrySchema = z.object({
  id: z.string(),
  at: z.number(),
  /** Both are null for a command run in the server's shell. */
  actor: z.nullable(z.string()),
  address: z.nullable(z.string()),
  /** An `AuditAction`, or one that a later version wrote. */
  action: z.string(),
  target: z.string(),
  detail: z.string(),
});
export type AuditEntry = z.infer<typeof entrySchema>;

export const auditResponseSchema = z.object({ entries: z.array(entrySchema), total: z.number() });
export type AuditResponse = z.infer<typeof auditResponseSchema>;
