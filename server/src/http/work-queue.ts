import { HttpError } from "./errors";

const RETRY_SECONDS = 5;

/** Runs a few jobs at once, keeps a bounded number waiting in order, and refuses the rest. */
export class WorkQueue {
  private running = 0;
  private readonly turns: (() => void)[] = [];

  constructor(private readonly limits: { atOnce: number; waiting: number }) {}

  async run<Result>(job: () => Promise<Result>): Promise<Result> {
    if (this.running < this.limits.atOnce) {
      this.running++;
    } else if (this.turns.length < this.limits.waiting) {
      await new Promise<void>((resolve) => this.turns.push(resolve));
    } else {
      const message = "The server is busy. Try again in a moment.";
      throw new HttpError(503, "BUSY", message, RETRY_SECONDS);
    }
    try {
      return await job();
    } finally {
      const next = this.turns.shift();
      if (next) next();
      else this.running--;
    }
  }
}
