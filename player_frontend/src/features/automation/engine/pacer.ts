/** `player` is what they typed or pressed. `automatic` is what a trigger or a timer sends. */
export type Origin = "player" | "automatic";

export const COMMANDS_A_SECOND = 10;
/** Ten seconds' worth. A longer queue is a runaway, and its commands would be stale anyway. */
const LONGEST_AUTOMATIC_QUEUE = 100;

/** Lets ten commands out in any second, the player's own ahead of the automatic ones. */
export class Pacer {
  private readonly queues: Record<Origin, string[]> = { player: [], automatic: [] };
  /** Each command holds its place for a second. */
  private readonly held = new Set<ReturnType<typeof setTimeout>>();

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
    this.held.forEach(clearTimeout);
  }

  private release(): void {
    while (this.held.size < COMMANDS_A_SECOND) {
      const origin = this.waiting("player") > 0 ? "player" : "automatic";
      const text = this.queues[origin].shift();
      if (text === undefined) break;
      const timer = setTimeout(() => {
        this.held.delete(timer);
        this.release();
      }, 1000);
      this.held.add(timer);
      this.send(text, origin);
    }
    this.onChange();
  }
}
