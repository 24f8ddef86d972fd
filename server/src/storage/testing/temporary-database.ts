import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { openDatabase } from "../database";

/** A folder that is removed when the running test ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "maid-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A migrated SQLite database that lasts as long as the running test. */
export async function temporaryDatabase() {
  const db = await openDatabase({ data: temporaryFolder() });
  onTestFinished(() => db.destroy());
  return db;
}
