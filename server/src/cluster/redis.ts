import { Redis } from "ioredis";
import { OperatorError, reasonOf } from "../operator-error";

const RECONNECT_MS = 250;
const PATIENCE_MS = 4000;

/** A connection that fails at once while Redis is away, and comes back by itself. */
export async function connectRedis(url: string): Promise<Redis> {
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    // A claim that was sent late would take a seat for a player who has long been told no.
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    retryStrategy: () => RECONNECT_MS,
    connectTimeout: PATIENCE_MS,
    commandTimeout: PATIENCE_MS,
    socketTimeout: PATIENCE_MS,
  });
  let cause: unknown;
  redis.on("error", (error) => (cause = error));
  try {
    await redis.connect();
    return redis;
  } catch (error) {
    redis.disconnect();
    const { host } = new URL(url);
    throw new OperatorError(
      `Cannot use Redis at ${host} (${reasonOf(cause ?? error)}): start it, or correct --redis.`,
    );
  }
}
