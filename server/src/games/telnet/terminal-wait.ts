/** A round trip to the browser, and well short of the second or two that games wait for answers. */
export const TERMINAL_WAIT_MS = 400;

/** No game has this many honest questions. */
const MAX_HELD = 16;

/**
 * Holds back the answers that describe a player's terminal until the browser has described it.
 * Most games ask only once whether there is a screen reader, and ask at once.
 */
export class TerminalWait {
  private held: (() => void)[] | undefined = [];
  private readonly timer = setTimeout(() => this.release(), TERMINAL_WAIT_MS);

  hold(answer: () => void): void {
    if (!this.held) answer();
    else if (this.held.push(answer) >= MAX_HELD) this.release();
  }

  /** False when the wait was over already. */
  release(): boolean {
    const { held } = this;
    this.cancel();
    for (const answer of held ?? []) answer();
    return held !== undefined;
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.held = undefined;
  }
}
