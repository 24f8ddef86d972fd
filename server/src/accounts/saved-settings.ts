import type { SavedSettings } from "@maid/shared/protocol";
import { HttpError } from "../http/errors";
import type { Database } from "../storage/database";

const FORMAT = 1;

export async function loadSettings(db: Database, userId: string): Promise<SavedSettings> {
  const row = await db
    .selectFrom("saved_settings")
    .select(["revision", "json"])
    .where("user_id", "=", userId)
    .executeTakeFirst();
  if (!row) return { revision: 0, settings: {} };
  return { revision: row.revision, settings: JSON.parse(row.json) as SavedSettings["settings"] };
}

async function write(db: Database, userId: string, from: SavedSettings): Promise<boolean> {
  const row = { revision: from.revision + 1, format: FORMAT, json: JSON.stringify(from.settings) };
  if (from.revision === 0) {
    const { numInsertedOrUpdatedRows } = await db
      .insertInto("saved_settings")
      .values({ user_id: userId, ...row })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    return Boolean(numInsertedOrUpdatedRows);
  }
  const { numUpdatedRows } = await db
    .updateTable("saved_settings")
    .set(row)
    .where("user_id", "=", userId)
    .where("revision", "=", from.revision)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** Saves only over the revision that the device last read, so that no device undoes another. */
export async function saveSettings(
  db: Database,
  userId: string,
  from: SavedSettings,
): Promise<SavedSettings> {
  const { revision } = await loadSettings(db, userId);
  if (revision === from.revision && (await write(db, userId, from))) {
    return { revision: revision + 1, settings: from.settings };
  }
  const message = "The settings were changed elsewhere. Read them again, then save.";
  throw new HttpError(409, "STALE_REVISION", message);
}
