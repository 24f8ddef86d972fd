import type { Logger } from "pino";
import type { Switchboard } from "../sessions/attachment";
import { farewellFor, RefusedError } from "../sessions/farewell";
import type { Access } from "./access";

/** What is known of a socket from its upgrade request. */
export interface Caller {
  address: string;
  cookie: string | undefined;
  userAgent: string;
  query: URLSearchParams;
  openedAt: number;
}

/** What each protocol's adapter works with. */
export interface AdapterOptions {
  access: Access;
  switchboard: Switchboard;
  log: Logger;
  serverVersion: string;
  /** The game's packages beyond the standard ones. */
  packages(): string[];
}

/**
 * Returns the notice of maintenance, if there is any.
 * @throws RefusedError for someone who is banned.
 */
export async function checkStanding(
  access: Access,
  userId: string | undefined,
  address: string,
): Promise<string | undefined> {
  const refusal = await access.refusal(userId, address);
  if (refusal?.kind !== "banned") return refusal?.text;
  throw new RefusedError(farewellFor({ cause: "banned", text: refusal.text }));
}
