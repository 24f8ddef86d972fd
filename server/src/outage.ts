import { codeOf } from "./operator-error";

/** Something that the server depends on is away for now. The message is for the player. */
export class OutageError extends Error {}

const DISK_FULL = /^(SQLITE_FULL|ENOSPC|53100)$/;
const DISK_FAULT = /^SQLITE_(IOERR|BUSY|READONLY|CANTOPEN)/;
const NETWORK = /^E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|(HOST|NET)UNREACH)$/;
/** PostgreSQL's classes for a lost connection, too many connections, and starting or stopping. */
const POSTGRES_AWAY = /^(08...|53300|57P0.)$/;
/** The pg driver gives these no code. */
const DRIVER_GAVE_UP =
  /^(Connection terminated|timeout exceeded when trying|Query read timeout|Client has encountered a connection error)/;

export interface Outage {
  code: "DISK_FULL" | "UNAVAILABLE";
  message: string;
}

/** What to tell a player, when the error is no bug and may pass. */
export function outageOf(error: unknown): Outage | undefined {
  if (!(error instanceof Error)) return undefined;
  if (error instanceof OutageError) return { code: "UNAVAILABLE", message: error.message };
  const code = codeOf(error);
  if (DISK_FULL.test(code)) {
    const message = "The server's disk is full, so nothing was changed. Try again later.";
    return { code: "DISK_FULL", message };
  }
  const isAway = [DISK_FAULT, NETWORK, POSTGRES_AWAY].some((codes) => codes.test(code));
  if (!isAway && !DRIVER_GAVE_UP.test(error.message)) return undefined;
  const message = "The server cannot use its database just now. Try again in a moment.";
  return { code: "UNAVAILABLE", message };
}
