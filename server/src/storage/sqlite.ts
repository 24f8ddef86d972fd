import { closeSync, mkdirSync, openSync, existsSync, accessSync, constants } from "node:fs";
import path from "node:path";
import {
  CompiledQuery,
  Kysely,
  sql,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type SqliteDatabase,
} from "kysely";
import Libsql from "libsql";
import { codeOf, OperatorError, reasonOf } from "../operator-error";
import type { Connection } from "./connection";
import type { Tables } from "./database";

/** How long to wait for another process, such as `maid admin add`, to finish writing. */
const BUSY_MILLISECONDS = 5000;

export function sqliteFile(data: string): string {
  return path.resolve(data, "maid.db");
}

class ImmediateDriver extends SqliteDriver {
  // A transaction that reads and then writes would fail at once if another process wrote between.
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }
}

function createPrivately(file: string): void {
  const folder = path.dirname(file);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    if (existsSync(file)) accessSync(file, constants.W_OK);
    else closeSync(openSync(file, "a", 0o600));
  } catch (error) {
    throw new OperatorError(
      `Cannot write to the data folder ${folder} (${reasonOf(error)}): make it writable, or choose another with --data.`,
    );
  }
}

function openFile(file: string): SqliteDatabase {
  const database = new Libsql(file);
  database.exec(`pragma busy_timeout = ${BUSY_MILLISECONDS}; pragma foreign_keys = on`);
  return database;
}

export function connectSqlite(data: string): Connection {
  const file = sqliteFile(data);
  createPrivately(file);
  const config = { database: async () => openFile(file) };
  const dialect = new SqliteDialect(config);
  dialect.createDriver = () => new ImmediateDriver(config);
  const db = new Kysely<Tables>({ dialect });
  return {
    db,
    label: file,
    // Only now, because this writes to the file, and one from a newer version must stay as it is.
    async afterMigrating() {
      await sql`pragma journal_mode = wal`.execute(db);
      await sql`pragma synchronous = normal`.execute(db);
    },
    explain(error) {
      if (error instanceof OperatorError) return error;
      const cure = /NOTADB|CORRUPT/.test(codeOf(error))
        ? "restore it from a backup"
        : "check that the disk has room and that the folder is writable";
      return new OperatorError(`Cannot open ${file} (${reasonOf(error)}): ${cure}.`);
    },
  };
}
