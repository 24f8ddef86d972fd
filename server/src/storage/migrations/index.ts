import type { Kysely } from "kysely";
import { up as accounts } from "./001-accounts";
import { up as world } from "./002-world";
import { up as admin } from "./003-admin";

export type Migration = (db: Kysely<unknown>) => Promise<void>;

/**
 * A migration's number is its place here, and one that has shipped never changes. So that both
 * databases agree and `maid migrate-to` can copy any table, each has a primary key and only these
 * columns: `text` (JSON too), `integer` (0 or 1 for a flag) and `bigint` (times in milliseconds).
 */
export const MIGRATIONS: readonly Migration[] = [accounts, world, admin];
