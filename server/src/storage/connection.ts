import type { Database } from "./database";

/** A database that is open but not yet migrated, with what differs between the two kinds. */
export interface Connection {
  db: Database;
  /** What to call it to the operator. It holds no password. */
  label: string;
  /** Keeps other processes out until the transaction ends. */
  lock?(transaction: Database): Promise<void>;
  afterMigrating?(): Promise<void>;
  /** The error as a sentence for the operator. */
  explain(error: unknown): unknown;
}
