import type { QueuedCommand } from "./connection-store";

/** After a longer break the game has moved on, and the player is asked first. */
const UNASKED_MS = 3000;
const LIFETIME_MS = 30_000;

export interface Break {
  /** Undefined before the page's first connection. */
  lostAt: number | undefined;
  sameSession: boolean;
  /** The log had dropped messages, and an `ack` may have been among them. */
  outputLost: boolean;
}

export interface Unconfirmed {
  enteredAt: number;
  sent: boolean;
  masked: boolean;
  held: boolean;
}

/** What becomes of a command that has no `ack` when the link is back. */
export function planAfterBreak(
  { enteredAt, sent, masked, held }: Unconfirmed,
  { lostAt, sameSession, outputLost }: Break,
  now: number,
): Pick<QueuedCommand, "status" | "failure"> {
  if (sent && !sameSession) return { status: "unknown" };
  if (lostAt === undefined) return { status: "queued" };
  if (masked || now - Math.max(enteredAt, lostAt) > LIFETIME_MS) {
    if (sent && outputLost) return { status: "unknown" };
    return { status: "failed", failure: masked ? "masked" : "expired" };
  }
  return { status: sameSession && !held && now - lostAt < UNASKED_MS ? "queued" : "held" };
}
