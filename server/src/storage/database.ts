import { sql, type Kysely } from "kysely";
import { migrate } from "./migrate";
import type { AccountTables } from "./tables/accounts";
import type { AdminTables } from "./tables/admin";
import type { WorldTables } from "./tables/world";

export type Tables = AccountTables & WorldTables & AdminTables;

export type Database = Kysely<Tables>;

export interface StorageLocation {
  /** The folder for SQLite. */
  data: string;
  /** A PostgreSQL URL, which wins over the folder. */
  database?: string;
}

/** Opens the database, creating it or bringing it up to date. `destroy()` closes it. */
export async function openDatabase({ data, database }: StorageLocation): Promise<Database> {
  const connection = database
    ? (await import("./postgres")).connectPostgres(database)
    : (await import("./sqlite")).connectSqlite(data);
  try {
    await migrate(connection);
    await connection.afterMigrating?.();
  } catch (error) {
    await connection.db.destroy();
    throw connection.explain(error);
  }
  return connection.db;
}

export function isReachable(db: Database): Promise<boolean> {
  return sql`select 1`.execute(db).then(
    () => true,
    () => false,
  );
}
