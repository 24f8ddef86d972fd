/** The timer never fires more often than this, so it is also how late held output may leave. */
export const SLACK_MS = 4;

export interface Paced {
  /** On the clock of `performance.now()`; 0 for this turn, and infinite with nothing to write. */
  readonly dueAt: number;
  /** Asks for a write at the end of this turn. */
  urgent(): void;
  write(): void;
}

/** Calls on every session to write, with one immediate and one timer for them all. */
export class Pacer {
  private thisTurn: Paced[] = [];
  private readonly held = new Set<Paced>();
  private timer: NodeJS.Timeout | undefined;
  private firesAt = Infinity;

  /** Once all the input of this turn of the event loop has been read. */
  soon(paced: Paced): void {
    if (this.thisTurn.push(paced) === 1) setImmediate(this.endTurn);
  }

  whenDue(paced: Paced): void {
    this.held.add(paced);
    if (paced.dueAt + SLACK_MS < this.firesAt) this.wakeAt(paced.dueAt);
  }

  private wakeAt(time: number): void {
    const now = performance.now();
    const delay = Math.max(SLACK_MS, Math.ceil(time - now));
    clearTimeout(this.timer);
    this.timer = setTimeout(this.wake, delay).unref();
    this.firesAt = now + delay;
  }

  private readonly endTurn = (): void => {
    const due = this.thisTurn;
    this.thisTurn = [];
    for (const paced of due) if (paced.dueAt === 0) paced.write();
  };

  private readonly wake = (): void => {
    // Node's timers may fire a fraction of a millisecond early by this clock.
    const now = performance.now() + 1;
    let next = Infinity;
    for (const paced of this.held) {
      // Not at once: a busy server may have the reply waiting to be read in this same turn.
      if (paced.dueAt <= now) paced.urgent();
      if (paced.dueAt === 0 || paced.dueAt === Infinity) this.held.delete(paced);
      else next = Math.min(next, paced.dueAt);
    }
    this.firesAt = Infinity;
    if (next < Infinity) this.wakeAt(next);
  };
}
