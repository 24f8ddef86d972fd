import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import type { Logger } from "pino";
import { codeOf } from "../operator-error";
import { clientConfig } from "./postgres";
import type { Unlock } from "./world-lock";

/** "WRLD" in ASCII. */
const WORLD_LOCK = 0x57524c44;
const LOCK_NOT_AVAILABLE = "55P03";
const RETRY_MILLISECONDS = 1000;

/**
 * The wait covers a server that has just been killed. The probes free, in half a minute, the lock
 * of a machine that has lost its power.
 */
const SESSION_SETTINGS = `set lock_timeout = '1s'; set tcp_keepalives_idle = 15;
  set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3`;

/** A connection that holds the lock, or undefined when another does. */
async function take(url: string, isShared: boolean): Promise<pg.Client | undefined> {
  // Its `end` event follows, and is the one that matters.
  const client = new pg.Client(clientConfig(url)).on("error", () => undefined);
  try {
    await client.connect();
    await client.query(SESSION_SETTINGS);
    await client.query(`select pg_advisory_lock${isShared ? "_shared" : ""}(${WORLD_LOCK})`);
    return client;
  } catch (error) {
    await client.end();
    if (codeOf(error) === LOCK_NOT_AVAILABLE) return undefined;
    throw error;
  }
}

/** Undefined when another has the lock. It is taken again after PostgreSQL restarts. */
export async function lockPostgres(
  url: string,
  isShared: boolean,
  log: Logger,
): Promise<Unlock | undefined> {
  let holder = await take(url, isShared);
  if (!holder) return undefined;
  let isWanted = true;

  async function retake(): Promise<void> {
    holder = undefined;
    while (isWanted && !holder) {
      try {
        holder = await take(url, isShared);
        if (!holder) log.error("Another server runs the built-in world on this database: stop one");
      } catch {
        // PostgreSQL is still away, which the failing saves have told the log.
      }
      if (!holder) await sleep(RETRY_MILLISECONDS, undefined, { ref: false });
    }
    if (isWanted) holder?.once("end", () => void retake());
    else await holder?.end();
  }

  holder.once("end", () => void retake());
  return async () => {
    isWanted = false;
    await holder?.end();
  };
}
