import { SLACK_MS, type Paced, type Pacer } from "./pacer";

/** The most that an `ack` waits for the reply, however late the pacer is. */
const ACK_WAIT_MS = 24;

/** After one write, further updates gather for this long. */
const BATCH_MS = 50;

/** Decides when one session's output leaves. System calls cost more than all else a session does. */
export class Pace implements Paced {
  dueAt = Infinity;
  private phase: "idle" | "acknowledging" | "awaitingReply" | "replying" = "idle";
  private batchingUntil = 0;

  constructor(
    private readonly pacer: Pacer,
    private readonly flush: () => void,
  ) {}

  /** What comes before the `ack`, such as the prompt that the command closes, waits with it. */
  commandBegan(): void {
    this.phase = "acknowledging";
    this.by(performance.now() + ACK_WAIT_MS - SLACK_MS);
  }

  acknowledged(): void {
    this.phase = "awaitingReply";
  }

  /** The game has said something. */
  updated(): void {
    if (this.phase === "acknowledging") return;
    if (this.phase === "awaitingReply") return this.reply();
    if (this.dueAt === 0) return;
    if (performance.now() >= this.batchingUntil) this.urgent();
    else this.by(this.batchingUntil);
  }

  urgent(): void {
    if (this.dueAt === 0) return;
    this.dueAt = 0;
    this.pacer.soon(this);
  }

  write(): void {
    this.dueAt = Infinity;
    // A game that failed before it acknowledged must not hold back all that follows.
    if (this.phase === "acknowledging") this.phase = "idle";
    if (this.phase === "replying") {
      // A reply often comes in two packets, its text and its prompt, and neither should wait.
      this.batchingUntil = 0;
      this.phase = "idle";
    } else {
      this.batchingUntil = performance.now() + BATCH_MS;
    }
    this.flush();
  }

  /** It leaves when the game has finished speaking, ahead of other sessions' mere updates. */
  private reply(): void {
    this.phase = "replying";
    this.dueAt = 0;
    process.nextTick(writeIfDue, this);
  }

  private by(time: number): void {
    if (time >= this.dueAt) return;
    this.dueAt = time;
    this.pacer.whenDue(this);
  }
}

function writeIfDue(pace: Pace): void {
  if (pace.dueAt === 0) pace.write();
}
