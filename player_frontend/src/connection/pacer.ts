const PER_SECOND = 10;

/** Lets ten commands through in any second, and calls back when a refused one may go. */
export class Pacer {
  private recent: number[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onReady: () => void) {}

  take(): boolean {
    if (this.timer !== undefined) return false;
    const now = performance.now();
    this.recent = this.recent.filter((at) => now - at < 1000);
    const [oldest = now] = this.recent;
    if (this.recent.length >= PER_SECOND) {
      this.pause(oldest + 1000 - now);
      return false;
    }
    this.recent.push(now);
    return true;
  }

  pause(ms: number): void {
    this.cancel();
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.onReady();
    }, ms);
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
