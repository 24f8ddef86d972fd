import { createHash } from "node:crypto";
import { sql, type Kysely } from "kysely";
import { OperatorError } from "../operator-error";
import type { Database } from "./database";

type Row = Record<string, unknown>;
type AnyDatabase = Kysely<Record<string, Row>>;

export interface Table {
  name: string;
  key: string[];
}

/** Keeps one insert under both databases' limits on parameters. */
const PAGE_ROWS = 200;

function untyped(db: Database): AnyDatabase {
  return db as unknown as AnyDatabase;
}

/** Of a SQLite database, in the order of their making, so that each follows those it refers to. */
export async function listTables(sqlite: Database): Promise<Table[]> {
  const { rows } = await sql<{ name: string; key: string }>`
    select t.name, (select group_concat(name) from pragma_table_info(t.name) where pk > 0) as key
    from sqlite_master t
    where t.type = 'table' and t.name <> 'migrations' and t.name not like 'sqlite_%'
    order by t.rowid`.execute(sqlite);
  return rows.map(({ name, key }) => ({ name, key: key.split(",") }));
}

async function* pagesOf(db: AnyDatabase, { name, key }: Table): AsyncGenerator<Row[]> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const first = db.selectFrom(name).selectAll().orderBy(columns).limit(PAGE_ROWS);
  let page = await first.execute();
  for (let last = page.at(-1); last; last = page.at(-1)) {
    yield page;
    const after = sql.join(key.map((column) => last[column]));
    page = await first.where(sql<boolean>`(${columns}) > (${after})`).execute();
  }
}

/** The digest ignores the rows' order, as the two databases sort text differently. */
async function measure(db: AnyDatabase, table: Table): Promise<{ rows: number; digest: bigint }> {
  const total = { rows: 0, digest: 0n };
  for await (const page of pagesOf(db, table)) {
    for (const row of page) {
      const text = JSON.stringify(row, Object.keys(row).sort());
      total.digest ^= BigInt(`0x${createHash("sha256").update(text).digest("hex")}`);
      total.rows++;
    }
  }
  return total;
}

async function refuseUnlessEmpty(db: AnyDatabase, tables: Table[]): Promise<void> {
  for (const { name } of tables) {
    if (await db.selectFrom(name).selectAll().limit(1).executeTakeFirst()) {
      throw new OperatorError(
        `The new database already has rows in "${name}", so nothing was copied: give an empty one.`,
      );
    }
  }
}

/**
 * Copies every row into an empty database, then reads both sides back and compares them. It is all
 * or nothing. Returns the number of rows of each table.
 */
export function copyDatabase(
  source: Database,
  target: Database,
  tables: Table[],
): Promise<Map<string, number>> {
  const copy = async (from: AnyDatabase, to: AnyDatabase): Promise<Map<string, number>> => {
    // A server that was merely started there has made secrets, and nothing that depends on them.
    await to.deleteFrom("secrets").execute();
    await refuseUnlessEmpty(to, tables);
    const counts = new Map<string, number>();
    for (const table of tables) {
      for await (const page of pagesOf(from, table)) {
        await to.insertInto(table.name).values(page).execute();
      }
      const [original, twin] = [await measure(from, table), await measure(to, table)];
      if (original.rows !== twin.rows || original.digest !== twin.digest) {
        throw new OperatorError(
          `The copy of "${table.name}" differs from the original, so nothing was kept: check that the new database's encoding is UTF8.`,
        );
      }
      counts.set(table.name, original.rows);
    }
    return counts;
  };
  return untyped(source)
    .transaction()
    .setIsolationLevel("repeatable read")
    .execute((from) =>
      untyped(target)
        .transaction()
        .execute((to) => copy(from, to)),
    );
}
