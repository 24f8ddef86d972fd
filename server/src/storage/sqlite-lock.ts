import path from "node:path";
import Libsql from "libsql";
import { codeOf, OperatorError, reasonOf } from "../operator-error";
import type { Unlock } from "./world-lock";

/**
 * Undefined when another has the lock. Node cannot lock a file, so this holds a transaction open
 * on an empty database, which SQLite guards with the system's own locks.
 */
export function lockFolder(data: string, isShared: boolean): Unlock | undefined {
  const file = path.resolve(data, "world.lock");
  let lock: Libsql.Database | undefined;
  try {
    lock = new Libsql(file, { timeout: 0 });
    lock.exec("pragma journal_mode = memory");
    lock.exec(isShared ? "begin; select count(*) from sqlite_master" : "begin exclusive");
  } catch (error) {
    lock?.close();
    if (codeOf(error).startsWith("SQLITE_BUSY")) return undefined;
    throw new OperatorError(`Cannot lock ${file} (${reasonOf(error)}): delete it, and try again.`);
  }
  return async () => {
    lock.exec("rollback");
    lock.close();
  };
}
