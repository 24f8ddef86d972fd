import type { Logger } from "pino";
import { OperatorError } from "../operator-error";
import type { StorageLocation } from "./database";

export type Unlock = () => Promise<void>;

/**
 * Keeps two servers from each running the built-in world on one database, where each would write
 * over the other's saves. The nodes of a cluster agree on a home, so they share the lock. It ends
 * with its process, however that ends.
 */
export async function lockWorld(
  { data, database, redis }: StorageLocation & { redis?: string },
  log: Logger,
): Promise<Unlock> {
  const isShared = redis !== undefined;
  const unlock = database
    ? await (await import("./postgres-lock")).lockPostgres(database, isShared, log)
    : (await import("./sqlite-lock")).lockFolder(data, isShared);
  if (unlock) return unlock;
  throw new OperatorError(
    database
      ? "Another MAID server already runs the built-in world on this database: stop it, or give both the same --redis."
      : `Another MAID server already runs the built-in world from ${data}: stop it, or give this one its own --data and --port.`,
  );
}
