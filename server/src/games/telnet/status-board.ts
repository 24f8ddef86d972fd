import type { ServerStatus } from "./options/mssp";

/** How old a count of players may be before a visit to the sign-in page renews it. */
export const STATUS_LIFE_MS = 5 * 60_000;
/** A game that is down is not troubled by another try, and may be only just starting. */
const RETRY_MS = 10_000;

/** The latest that the game has said of itself, on any connection. */
export class StatusBoard {
  latest: ServerStatus = {};
  private hasMssp: boolean | undefined;
  private dueAt = 0;

  /** A game that was reached and offered no MSSP is never troubled for it again. */
  get isDue(): boolean {
    return this.hasMssp !== false && Date.now() >= this.dueAt;
  }

  note(status: ServerStatus): void {
    this.latest = status;
    this.hasMssp = true;
    this.dueAt = Date.now() + STATUS_LIFE_MS;
  }

  noteAttempt(): void {
    this.dueAt = Date.now() + STATUS_LIFE_MS;
  }

  /** Until it says otherwise, a game that we have reached has no MSSP. */
  noteReached(): void {
    this.hasMssp ??= false;
  }

  noteUnreachable(): void {
    this.latest = { ...this.latest, players: undefined };
    this.dueAt = Date.now() + RETRY_MS;
  }
}
