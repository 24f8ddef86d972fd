import { closeSync, fsyncSync, mkdtempSync, openSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { OperatorError, reasonOf } from "../operator-error";
import { copyDatabase, listTables } from "./copy";
import { openDatabase, type StorageLocation } from "./database";
import { schemaVersion } from "./migrate";
import { MIGRATIONS } from "./migrations";
import { existingSqliteFile, openSqliteFile, sqliteFile } from "./sqlite";

/** `vacuum into` reads one consistent state, and holds up no writer. */
function snapshot(source: string, file: string): void {
  const database = openSqliteFile(source);
  try {
    database.prepare("vacuum into ?").run(file);
  } finally {
    database.close();
  }
}

function checkIntegrity(file: string): void {
  const database = openSqliteFile(file);
  const [verdict] = database.prepare("pragma integrity_check").pluck().all();
  database.close();
  if (verdict !== "ok") throw new Error(`the copy is damaged: ${String(verdict)}`);
}

async function copyFromPostgres(url: string, data: string): Promise<string> {
  const { connectPostgres } = await import("./postgres");
  // Not migrated: a backup before an upgrade must not be what performs it.
  const source = connectPostgres(url);
  const target = await openDatabase({ data });
  try {
    const version = await schemaVersion(source.db).catch((error: unknown) => {
      throw source.explain(error);
    });
    if (version !== MIGRATIONS.length) {
      throw new OperatorError(
        `${source.label} belongs to another version of MAID: back it up with that version, or with pg_dump.`,
      );
    }
    await copyDatabase(source.db, target, await listTables(target));
    return sqliteFile(data);
  } finally {
    await Promise.all([source.db.destroy(), target.destroy()]);
  }
}

/** Writes all of either database to one SQLite file. The file appears whole, or not at all. */
export async function backUp({ data, database }: StorageLocation, file: string): Promise<void> {
  let scratch: string | undefined;
  try {
    scratch = mkdtempSync(path.join(path.dirname(file), ".maid-backup-"));
    const source = database ? await copyFromPostgres(database, scratch) : existingSqliteFile(data);
    const draft = path.join(scratch, "draft.db");
    // Private from its first byte, as it holds password hashes and the signing secret.
    const descriptor = openSync(draft, "wx", 0o600);
    try {
      snapshot(source, draft);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    checkIntegrity(draft);
    renameSync(draft, file);
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(
      `Cannot back up to ${file} (${reasonOf(error)}): choose a writable folder with enough room.`,
    );
  } finally {
    if (scratch) rmSync(scratch, { recursive: true, force: true });
  }
}
