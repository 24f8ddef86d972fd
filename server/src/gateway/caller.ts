import type { Logger } from "pino";
import type { Switchboard } from "../sessions/attachment";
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
