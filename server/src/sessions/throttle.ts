import type { Peer } from "./attachment";

const PAUSE_AT_BYTES = 256 * 1024;

/** For a game that cannot be paused. */
const GIVE_UP_AT_BYTES = 8 * 1024 * 1024;

/** Games drop a player whose connection stays blocked, so the wait for a browser is short. */
const MAX_PAUSE_MS = 2000;

export interface Throttled {
  setPaused(paused: boolean): void;
  giveUp(): void;
}

/** Holds a game back while one browser catches up, and gives up on a browser that does not. */
export class Throttle {
  private excused = 0;
  private deadline: NodeJS.Timeout | undefined;

  constructor(
    private readonly peer: Peer,
    private readonly target: Throttled,
  ) {}

  /** A replay is large and comes at once. Counting it would shut a slow link out for ever. */
  excuseBacklog(): void {
    this.excused = this.peer.backlog;
  }

  afterWrite(): void {
    const backlog = this.peer.backlog - this.excused;
    if (backlog > GIVE_UP_AT_BYTES) return this.target.giveUp();
    if (backlog <= PAUSE_AT_BYTES || this.deadline) return;
    this.deadline = setTimeout(() => this.target.giveUp(), MAX_PAUSE_MS);
    this.target.setPaused(true);
  }

  /** The browser has caught up, or has gone. */
  release(): void {
    this.excused = 0;
    if (!this.deadline) return;
    clearTimeout(this.deadline);
    this.deadline = undefined;
    this.target.setPaused(false);
  }
}
