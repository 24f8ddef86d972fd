import { closeSync, mkdirSync, openSync, existsSync, accessSync, constants } from "node:fs";
import path from "node:path";
import {
  CompiledQuery,
  Kysely,
  sql,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
} from "kysely";
import Libsql from "libsql";
import { codeOf, OperatorError, reasonOf } from "../operator-error";
import type { Connection } from "./connection";
import type { Tables } from "./database";

/** How long to wait for another process, such as `maid admin add`, to finish writing. */
const BUSY_MILLISECONDS = 5000;

const KEPT_STATEMENTS = 200;

export function sqliteFile(data: string): string {
  return path.resolve(data, "maid.db");
}

/** For a command that must not make an empty database out of a mistyped folder. */
export function existingSqliteFile(data: string): string {
  const file = sqliteFile(data);
  if (existsSync(file)) return file;
  throw new OperatorError(`There is no database at ${file}: give the server's folder with --data.`);
}

class Driver extends SqliteDriver {
  // A transaction that reads and then writes would fail at once if another process wrote between.
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }

  // So that a stopped server leaves everything in the one file. libsql does not see to that.
  override async destroy(): Promise<void> {
    const connection = await this.acquireConnection();
    // If it fails, as on a full disk, the write-ahead log keeps the data until the next start.
    await connection
      .executeQuery(CompiledQuery.raw("pragma wal_checkpoint(truncate)"))
      .catch(() => undefined);
    await this.releaseConnection();
    await super.destroy();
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

export function openSqliteFile(file: string): Libsql.Database {
  const database = new Libsql(file);
  database.exec(`pragma busy_timeout = ${BUSY_MILLISECONDS}; pragma foreign_keys = on`);
  return database;
}

/**
 * Preparing costs more than a look-up does, and libsql frees a statement's memory only when the
 * garbage collector gets round to it.
 */
function reusingSelects(database: Libsql.Database): Libsql.Database {
  const prepare = database.prepare.bind(database);
  const statements = new Map<string, Libsql.Statement>();
  const reuse = (source: string): Libsql.Statement => {
    if (!source.startsWith("select ")) return prepare(source);
    if (statements.size >= KEPT_STATEMENTS) statements.clear();
    const statement = statements.get(source) ?? prepare(source);
    statements.set(source, statement);
    return statement;
  };
  return Object.assign(database, { prepare: reuse });
}

export function connectSqlite(data: string): Connection {
  const file = sqliteFile(data);
  createPrivately(file);
  const config = { database: async () => reusingSelects(openSqliteFile(file)) };
  const dialect = new SqliteDialect(config);
  dialect.createDriver = () => new Driver(config);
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
