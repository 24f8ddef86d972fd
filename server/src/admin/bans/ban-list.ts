import { randomUUID } from "node:crypto";
import type { Ban } from "@maid/shared/protocol";
import { outageOf } from "../../outage";
import { isInRange } from "../../addresses";
import type { Database } from "../../storage/database";

const BAN_COLUMNS = [
  "id",
  "kind",
  "target",
  "label",
  "reason",
  "created_by as createdBy",
  "created_at as createdAt",
  "expires_at as expiresAt",
] as const;

/** Read from the database each time, so that a ban made on one node holds at once on all. */
export class BanList {
  private lastRead: Ban[] = [];

  constructor(
    private readonly db: Database,
    private readonly now: () => number,
  ) {}

  /** Those in force, the newest first. */
  async list(): Promise<Ban[]> {
    const all = this.db.selectFrom("bans").select(BAN_COLUMNS).orderBy("created_at", "desc");
    this.lastRead = await all.execute();
    return this.inForce();
  }

  /** Replaces an earlier ban of the same target. */
  async add(
    wanted: Omit<Ban, "id" | "createdAt" | "expiresAt">,
    minutes: number | undefined,
  ): Promise<Ban> {
    const { createdBy, ...named } = wanted;
    const now = this.now();
    const row = {
      ...named,
      id: randomUUID(),
      created_by: createdBy,
      created_at: now,
      expires_at: minutes === undefined ? null : now + Math.round(minutes * 60_000),
    };
    await this.db.deleteFrom("bans").where("expires_at", "<=", now).execute();
    const ban = await this.db
      .insertInto("bans")
      .values(row)
      .onConflict((conflict) => conflict.columns(["kind", "target"]).doUpdateSet(row))
      .returning(BAN_COLUMNS)
      .executeTakeFirstOrThrow();
    this.lastRead.unshift(ban);
    return ban;
  }

  lift(id: string): Promise<Ban | undefined> {
    return this.db
      .deleteFrom("bans")
      .where("id", "=", id)
      .returning(BAN_COLUMNS)
      .executeTakeFirst();
  }

  /** Of the bans that keep this player out, the one that lasts longest. */
  async find(userId: string | undefined, address: string): Promise<Ban | undefined> {
    // While the database is away, players can still resume, and known bans still hold.
    const bans = await this.list().catch((error: unknown) => {
      if (outageOf(error)) return this.inForce();
      throw error;
    });
    return bans
      .filter(({ kind, target }) =>
        kind === "account" ? target === userId : isInRange(address, target),
      )
      .sort((one, other) => endOf(other) - endOf(one))[0];
  }

  private inForce(): Ban[] {
    return this.lastRead.filter((ban) => endOf(ban) > this.now());
  }
}

function endOf(ban: Ban): number {
  return ban.expiresAt ?? Number.MAX_SAFE_INTEGER;
}

/** What the banned player reads. */
export function banNotice({ kind, reason, expiresAt }: Ban): string {
  const who = kind === "account" ? "Your account" : "Your address";
  const until = expiresAt === null ? "" : ` until ${formatUtc(expiresAt)}`;
  return `${who} is banned${until}: ${reason}`;
}

export function formatUtc(time: number): string {
  return `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}
