import { setImmediate as yieldToPlayers } from "node:timers/promises";
import type { Logger } from "pino";
import { repeat } from "../repeat";
import type { SessionDirectory } from "../sessions/directory";
import type { Database } from "../storage/database";
import type { Accounts } from "./accounts";
import { DAY } from "./sign-ins";

interface CleanUpOptions {
  db: Database;
  accounts: Accounts;
  directory: SessionDirectory;
  log: Logger;
}

const INTERVAL = DAY / 24;

/** Bounds one pass. The rest wait for the next. */
const GUESTS_PER_PASS = 5000;

/** Deletes expired sign-ins, and the guests who have none left: no one can reach those again. */
export async function cleanUp(options: CleanUpOptions, signal?: AbortSignal): Promise<void> {
  const { db, accounts, directory } = options;
  const now = accounts.now();
  await db.deleteFrom("sign_ins").where("expires_at", "<=", now).execute();
  const guests = await db
    .selectFrom("users")
    .select("id")
    .where("guest", "=", 1)
    // A guest who is being made just now has no sign-in yet.
    .where("seen_at", "<", now - DAY)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom("sign_ins").select("user_id").whereRef("user_id", "=", "users.id"))),
    )
    .limit(GUESTS_PER_PASS)
    .execute();
  if (guests.length === 0) return;
  const playing = new Set((await directory.list()).map(({ userId }) => userId));
  for (const { id } of guests) {
    if (signal?.aborted) return;
    if (!playing.has(id)) await accounts.deleteUser(id);
    await yieldToPlayers();
  }
}

/** Cleans up now and each hour, until the function that it returns is called. */
export function keepCleaningUp(options: CleanUpOptions): () => Promise<void> {
  return repeat(
    "Cleaning up unused guests",
    INTERVAL,
    (stopping) => cleanUp(options, stopping),
    options.log,
  );
}
