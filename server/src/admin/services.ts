import type { IncomingMessage } from "node:http";
import type { Logger } from "pino";
import type { Accounts } from "../accounts/accounts";
import { SignInLimits, type LimiterFactory } from "../accounts/sign-in-limits";
import type { Game } from "../games/game";
import type { SessionDirectory } from "../sessions/directory";
import type { Database } from "../storage/database";
import type { Secrets } from "../storage/secrets";
import { AuditLog } from "./audit-log";
import { AdminAccounts } from "./auth/admin-accounts";
import { SignIns } from "./auth/sign-ins";
import { BanList } from "./bans/ban-list";
import { HealthCheck } from "./overview/health";
import { History } from "./overview/history";
import { BrandingStore } from "./site/branding";
import { Maintenance } from "./site/maintenance";

/** The parts of the server that the console works on. */
export interface ServerView {
  db: Database;
  log: Logger;
  secrets: Secrets;
  game: Game;
  directory: SessionDirectory;
  accounts: Accounts;
  addressOf(request: IncomingMessage): string;
  forwardedSeen(): boolean;
  createLimiter?: LimiterFactory;
  maxPerAddress: number;
  clustered: boolean;
}

export interface AdminServices extends ServerView {
  now(): number;
  admins: AdminAccounts;
  signIns: SignIns;
  limits: SignInLimits;
  audit: AuditLog;
  bans: BanList;
  branding: BrandingStore;
  maintenance: Maintenance;
  history: History;
  health: HealthCheck;
}

export function createServices(server: ServerView): AdminServices {
  const { db, secrets, game, directory, maxPerAddress, createLimiter } = server;
  const { now } = server.accounts;
  return {
    ...server,
    now,
    admins: new AdminAccounts(db, now),
    signIns: new SignIns(db, secrets.key("admin tokens"), now),
    limits: new SignInLimits({ maxPerAddress, createLimiter, realm: "admin" }),
    audit: new AuditLog(db, now),
    bans: new BanList(db, now),
    branding: new BrandingStore(db),
    maintenance: new Maintenance(db, directory, now),
    history: new History(directory, now),
    health: new HealthCheck(game, now),
  };
}
