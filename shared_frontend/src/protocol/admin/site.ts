import * as z from "zod/mini";
import { adminRoleSchema } from "./admins";
import { noticeTextSchema } from "./sessions";

export const MAX_GAME_NAME_LENGTH = 60;
export const MAX_WELCOME_LENGTH = 20_000;
export const MAX_LOGO_BYTES = 256 * 1024;
export const LOGO_TYPES = ["image/png", "image/jpeg", "image/webp", "image/gif", "image/svg+xml"];
const MAX_COUNTDOWN_SECONDS = 24 * 60 * 60;

/** Null leaves the game's own name, or MAID's own look. */
export const brandingSchema = z.object({
  name: z.nullable(
    z
      .string()
      .check(
        z.trim(),
        z.minLength(1),
        z.maxLength(MAX_GAME_NAME_LENGTH),
        z.regex(/^\P{Cc}*$/u, "Use no control characters."),
      ),
  ),
  accent: z.nullable(z.string().check(z.regex(/^#[0-9a-f]{6}$/i, "Write a colour as #rrggbb."))),
  /** A `data:` URL in base64. */
  logo: z.nullable(z.string()),
  /** HTML, which each browser sanitises. */
  welcome: z.nullable(z.string().check(z.maxLength(MAX_WELCOME_LENGTH))),
});
export type Branding = z.infer<typeof brandingSchema>;

export const brandingChangeSchema = z.partial(brandingSchema);

export const newMaintenanceSchema = z.object({
  message: noticeTextSchema,
  /** The length of the countdown. */
  seconds: z.int().check(z.gte(0), z.lte(MAX_COUNTDOWN_SECONDS)),
});
export type NewMaintenance = z.infer<typeof newMaintenanceSchema>;

const maintenanceSchema = z.object({
  message: z.string(),
  /** 0 once the game is closed. It is no time of day, as the admin's clock may be wrong. */
  secondsLeft: z.number(),
});
export type MaintenanceStatus = z.infer<typeof maintenanceSchema>;

/** What each page of the console shows, whatever else it does. */
export const consoleStatusSchema = z.object({
  /** The reader's own, which another admin may change at any time. */
  role: adminRoleSchema,
  gameName: z.string(),
  /** What the game calls itself, which counts while the operator has set no name. */
  ownName: z.string(),
  /** Whether this server runs the game itself, and so can mute and reload. */
  hosted: z.boolean(),
  /** Whether other nodes can take the sessions of one that drains. */
  clustered: z.boolean(),
  version: z.string(),
  maintenance: z.nullable(maintenanceSchema),
  /** Forwarded addresses have arrived, and `--trust-proxy` is off. */
  untrustedProxy: z.boolean(),
});
export type ConsoleStatus = z.infer<typeof consoleStatusSchema>;

export const packReloadSchema = z.object({ reloaded: z.boolean(), faults: z.array(z.string()) });
