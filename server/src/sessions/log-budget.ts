export interface Trimmable {
  readonly bytes: number;
  trimTo(bytes: number): void;
}

/** Trimming to a little under the limit spares a sort for each message that follows. */
const REFILL_FROM = 0.95;

/** Holds all replay logs together under one limit, at the cost of the largest. */
export class LogBudget {
  private readonly logs = new Set<Trimmable>();
  private total = 0;

  constructor(private readonly limit: number) {}

  get bytes(): number {
    return this.total;
  }

  join(log: Trimmable): void {
    this.logs.add(log);
  }

  leave(log: Trimmable): void {
    log.trimTo(0);
    this.logs.delete(log);
  }

  freed(bytes: number): void {
    this.total -= bytes;
  }

  spent(bytes: number): void {
    this.total += bytes;
    if (this.total <= this.limit) return;
    const ceiling = this.fairCeiling(this.limit * REFILL_FROM);
    for (const log of this.logs) log.trimTo(ceiling);
  }

  /** The size at which the large logs, with the small ones left whole, add up to `target`. */
  private fairCeiling(target: number): number {
    const sizes = Float64Array.from(this.logs, (log) => log.bytes).sort();
    let left = target;
    for (const [index, size] of sizes.entries()) {
      const share = left / (sizes.length - index);
      if (size > share) return share;
      left -= size;
    }
    return Infinity;
  }
}
