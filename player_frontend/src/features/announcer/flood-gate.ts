/** More than the longest help page, so that only a real flood is held back. */
const BURST_LINES = 300;
const LINES_PER_SECOND = 30;
const QUIET_MS = 1000;
/** In a flood that goes on, the count is told this often. */
const LONGEST_SILENCE_MS = 10_000;

/** Lets lines through until they come faster than anyone could listen, and then counts them. */
export class FloodGate {
  private room = BURST_LINES;
  private filledAt = Date.now();
  private held = 0;
  private firstHeldAt = 0;
  private heldAtLastLook = 0;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly report: (waiting: number) => void) {}

  isShut(): boolean {
    const now = Date.now();
    this.room = Math.min(
      BURST_LINES,
      this.room + ((now - this.filledAt) / 1000) * LINES_PER_SECOND,
    );
    this.filledAt = now;
    return this.room < 1;
  }

  pass(): void {
    this.room--;
  }

  hold(): void {
    if (this.held++ > 0) return;
    this.firstHeldAt = Date.now();
    this.timer = setInterval(() => this.look(), QUIET_MS);
  }

  stop(): void {
    clearInterval(this.timer);
    this.held = this.heldAtLastLook = 0;
  }

  private look(): void {
    const goesOn =
      this.held > this.heldAtLastLook && Date.now() - this.firstHeldAt < LONGEST_SILENCE_MS;
    this.heldAtLastLook = this.held;
    if (goesOn) return;
    this.report(this.held);
    this.stop();
  }
}
