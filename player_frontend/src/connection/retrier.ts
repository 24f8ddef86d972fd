/** The first try is at once. The cap is low, as a player is waiting and a try is cheap. */
const DELAYS_MS = [0, 250, 500, 1000, 2000, 4000];
/** From this try on, the server is asked for its status before a socket is opened. */
const POLL_FROM = 3;

export interface RetrierPorts {
  open(): void;
  serverIsUp(): Promise<boolean>;
  progress(attempts: number, serverDown: boolean): void;
  /** The server has been out of reach for longer than a session can live. */
  giveUp(): void;
}

/** Decides when to try the link again. */
export class Retrier {
  private attempts = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Changes on each cancel, so that the answer to an older poll is ignored. */
  private round = 0;
  private firstTryAt = 0;

  constructor(
    private readonly ports: RetrierPorts,
    private readonly patienceMs: number,
  ) {}

  schedule(): void {
    this.cancel();
    if (this.attempts === 0) this.firstTryAt = Date.now();
    const delay = DELAYS_MS[Math.min(this.attempts, DELAYS_MS.length - 1)] ?? 0;
    // The jitter spreads out the crowd that comes back after a restart.
    if (delay === 0) void this.attempt();
    else this.timer = setTimeout(() => void this.attempt(), delay * (0.75 + Math.random() / 2));
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.round++;
  }

  reset(): void {
    this.cancel();
    this.attempts = 0;
  }

  private async attempt(): Promise<void> {
    const { round } = this;
    const up = ++this.attempts < POLL_FROM || (await this.ports.serverIsUp());
    if (round !== this.round) return;
    this.ports.progress(this.attempts, !up);
    if (up) this.ports.open();
    else if (Date.now() - this.firstTryAt > this.patienceMs) this.ports.giveUp();
    else this.schedule();
  }
}
