import { createHash, randomBytes } from "node:crypto";
import { HttpError } from "../../http/errors";
import type { Database, Tables } from "../../storage/database";

const LINK_LIFETIME_MS = 24 * 60 * 60_000;

/** Each node prints a link of its own. The first admin, however made, voids them all. */
export async function issueSetupToken(db: Database, now: number): Promise<string> {
  const token = randomBytes(24).toString("base64url");
  await db
    .deleteFrom("admin_setup_links")
    .where("created_at", "<=", now - LINK_LIFETIME_MS)
    .execute();
  await db
    .insertInto("admin_setup_links")
    .values({ token_hash: hashOf(token), created_at: now })
    .execute();
  return token;
}

export async function checkSetupToken(db: Database, token: string, now: number): Promise<void> {
  await judge(db, await db.selectFrom("admin_setup_links").selectAll().execute(), token, now);
}

/** For the transaction that adds the first admin. Deleting is the test, so only one of two can pass. */
export async function spendSetupToken(db: Database, token: string, now: number): Promise<void> {
  await judge(db, await db.deleteFrom("admin_setup_links").returningAll().execute(), token, now);
}

async function judge(
  db: Database,
  links: Tables["admin_setup_links"][],
  token: string,
  now: number,
): Promise<void> {
  if (await db.selectFrom("admins").select("id").limit(1).executeTakeFirst()) {
    throw new HttpError(
      403,
      "SETUP_DONE",
      "An admin exists already. Reload this page and sign in.",
    );
  }
  const link = links.find((candidate) => candidate.token_hash === hashOf(token));
  if (link && link.created_at > now - LINK_LIFETIME_MS) return;
  const message = "This set-up link is wrong, or over a day old. Restart the server for a new one.";
  throw new HttpError(403, "SETUP_LINK_INVALID", message);
}

function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}
