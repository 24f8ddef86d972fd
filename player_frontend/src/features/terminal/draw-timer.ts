/** Long enough for messages that came in one packet to be drawn as one. */
const SETTLE_MS = 3;
const FRAME_MS = 16;
const SLOWEST_FRAME_MS = 200;

/**
 * Decides when to draw. Drawing is most of what a flood costs, and nobody reads one, so the more
 * screenfuls a frame skipped, the longer the next waits. What the player does never waits for that.
 */
export class DrawTimer {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private dueAt = Infinity;
  private drawnAt = -Infinity;
  private screenfuls = 0;
  private outputGap = FRAME_MS;

  constructor(private readonly draw: () => void) {}

  afterOutput(screenfuls: number): void {
    this.screenfuls += screenfuls;
    this.schedule(this.outputGap);
  }

  readonly soon = (): void => this.schedule(FRAME_MS);

  readonly now = (): void => {
    this.cancel();
    this.drawnAt = performance.now();
    this.outputGap = Math.min(SLOWEST_FRAME_MS, FRAME_MS * Math.max(1, this.screenfuls));
    this.screenfuls = 0;
    this.draw();
  };

  readonly cancel = (): void => {
    clearTimeout(this.timer);
    this.dueAt = Infinity;
  };

  private schedule(gap: number): void {
    const now = performance.now();
    const dueAt = Math.max(now + SETTLE_MS, this.drawnAt + gap);
    if (dueAt >= this.dueAt) return;
    this.cancel();
    this.dueAt = dueAt;
    this.timer = setTimeout(this.now, dueAt - now);
  }
}
