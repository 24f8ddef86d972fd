import type { Kysely } from "kysely";
import { OperatorError } from "../operator-error";
import type { Connection } from "./connection";
import type { Database } from "./database";
import { MIGRATIONS, type Migration } from "./migrations";

type Ledger = { migrations: { number: number; applied_at: number } };

/** The number of the latest migration that has run. */
export async function schemaVersion(db: Database): Promise<number> {
  const rows = await db.withTables<Ledger>().selectFrom("migrations").select("number").execute();
  return Math.max(0, ...rows.map((row) => row.number));
}

/** Runs the migrations that are due in one transaction, so that a failure changes nothing. */
export async function migrate(
  connection: Connection,
  migrations: readonly Migration[] = MIGRATIONS,
): Promise<void> {
  await connection.db.transaction().execute(async (transaction) => {
    await connection.lock?.(transaction);
    const ledger = transaction.withTables<Ledger>();
    await ledger.schema
      .createTable("migrations")
      .ifNotExists()
      .addColumn("number", "integer", (column) => column.primaryKey())
      .addColumn("applied_at", "bigint", (column) => column.notNull())
      .execute();

    const applied = await schemaVersion(transaction);
    if (applied > migrations.length) {
      throw new OperatorError(
        `${connection.label} comes from a newer MAID (schema ${applied}, and this one knows ${migrations.length}), so it was left untouched: upgrade MAID, or restore an older backup.`,
      );
    }

    for (const [index, up] of migrations.entries()) {
      if (index < applied) continue;
      await up(transaction as unknown as Kysely<unknown>);
      await ledger
        .insertInto("migrations")
        .values({ number: index + 1, applied_at: Date.now() })
        .execute();
    }
  });
}
