import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { OperatorError, reasonOf } from "../operator-error";
import type { Connection } from "./connection";
import type { Tables } from "./database";

/** "MAID" in ASCII. Any number would do that all nodes agree on. */
const MIGRATION_LOCK = 0x4d414944;

/** A request should get its 503 well before a browser or a proxy gives up on it. */
const CONNECT_MILLISECONDS = 4000;
const QUERY_MILLISECONDS = 20_000;

export function clientConfig(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    connectionTimeoutMillis: CONNECT_MILLISECONDS,
    query_timeout: QUERY_MILLISECONDS,
    keepAlive: true,
    application_name: "maid",
  };
}

function createPool(url: string): pg.Pool {
  const types = new pg.TypeOverrides();
  // Times and counts, which all fit a JavaScript number, as they come from SQLite.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ ...clientConfig(url), types });
  // A lost connection fails its query and leaves the pool. Unheard, its event would end the process.
  const ignore = (): void => undefined;
  return pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
}

export function connectPostgres(url: string): Connection {
  const { host, pathname } = new URL(url);
  const label = `The PostgreSQL database ${host}${pathname}`;
  return {
    db: new Kysely<Tables>({ dialect: new PostgresDialect({ pool: createPool(url) }) }),
    label,
    async lock(transaction) {
      await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction);
    },
    explain(error) {
      if (error instanceof OperatorError) return error;
      return new OperatorError(
        `${label} cannot be used (${reasonOf(error)}): check its URL, and that it is running.`,
      );
    },
  };
}
