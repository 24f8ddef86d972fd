/** How often held output is looked at, and so how late past its time it may leave. */
export const TICK_MS = 10;

export interface Paced {
  /** On the clock of `performance.now()`; infinite while there is nothing to write. */
  readonly dueAt: number;
  /** Asks for a write at the end of this turn. */
  urgent(): void;
  write(): void;
}

/** Calls on every session to write, with one immediate and one timer for them all. */
export class Pacer {
  private thisTurn: Paced[] = [];
  private held: Paced[] = [];

  /** Once all the input of this turn of the event loop has been read. */
  soon(paced: Paced): void {
    if (this.thisTurn.push(paced) === 1) setImmediate(this.endTurn);
  }

  whenDue(paced: Paced): void {
    if (this.held.push(paced) === 1) setTimeout(this.tick, TICK_MS).unref();
  }

  private readonly endTurn = (): void => {
    const due = this.thisTurn;
    this.thisTurn = [];
    for (const paced of due) if (paced.dueAt === 0) paced.write();
  };

  private readonly tick = (): void => {
    const now = performance.now();
    const waiting = this.held;
    this.held = [];
    for (const paced of waiting) {
      // Not at once: a busy server may have the reply waiting to be read in this same turn.
      if (paced.dueAt <= now) paced.urgent();
      else if (paced.dueAt !== Infinity) this.whenDue(paced);
    }
  };
}
