import { Pacer } from "../../../connection/pacer";

/** `player` is what they typed or pressed. `automatic` is what a trigger or a timer sends. */
export type Origin = "player" | "automatic";

/** Ten seconds' worth. A longer queue is a runaway, and its commands would be stale anyway. */
const LONGEST_AUTOMATIC_QUEUE = 100;

/** Holds commands until the link will take them, so that the player's own can go first. */
export class Outbox {
  private readonly queues: Record<Origin, string[]> = { player: [], automatic: [] };
  private readonly pacer = new Pacer(() => this.release());

  constructor(
    private readonly send: (text: string, origin: Origin) => void,
    private readonly onChange: () => void,
  ) {}

  waiting(origin: Origin): number {
    return this.queues[origin].length;
  }

  /** False when the queue is too long to take it. */
  add(text: string, origin: Origin): boolean {
    if (origin === "automatic" && this.waiting(origin) >= LONGEST_AUTOMATIC_QUEUE) return false;
    this.queues[origin].push(text);
    this.release();
    return true;
  }

  clear(origin: Origin): void {
    this.queues[origin] = [];
    this.onChange();
  }

  close(): void {
    this.pacer.cancel();
  }

  private release(): void {
    while (this.waiting("player") + this.waiting("automatic") > 0 && this.pacer.take()) {
      const origin = this.waiting("player") > 0 ? "player" : "automatic";
      this.send(this.queues[origin].shift() ?? "", origin);
    }
    this.onChange();
  }
}
