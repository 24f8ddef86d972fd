/** Allows a burst, and after it a steady rate. Times are in milliseconds. */
export class TokenBucket {
  private tokens: number;
  private filledAt = 0;

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
  ) {
    this.tokens = burst;
  }

  /** Takes a token and returns 0, or returns how long it will be until there is one. */
  take(now: number): number {
    const earned = ((now - this.filledAt) * this.perSecond) / 1000;
    this.tokens = Math.min(this.burst, this.tokens + earned);
    this.filledAt = now;
    if (this.tokens < 1) return Math.ceil(((1 - this.tokens) * 1000) / this.perSecond);
    this.tokens -= 1;
    return 0;
  }
}
