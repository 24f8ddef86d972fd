import type { Job, JobReply, JobRequest, JobResult } from "./jobs";

interface MatchWorker {
  postMessage(request: JobRequest): void;
  terminate(): void;
}

export type StartWorker = (
  onReply: (reply: JobReply) => void,
  onFailure: () => void,
) => MatchWorker;

type Outcome = JobResult[] | { stuckAt: number | undefined } | "unavailable";

// Silence is counted in ticks, not by the clock, so that a busy or sleeping page blames no pattern.
const TICK_MS = 200;
const TICKS = { loading: 40, untraced: 2, traced: 5 };
const RETRY_AFTER_MS = 60_000;

/** Runs regular expressions in a worker, which is ended when one of them does not come back. */
export class Watchdog {
  private worker: MatchWorker | undefined;
  private loaded = false;
  private listener: ((reply: JobReply | "unavailable") => void) | undefined;
  private turn: Promise<unknown> = Promise.resolve();
  private retryAt = 0;

  constructor(
    private readonly startWorker: StartWorker,
    private readonly onUnavailable: () => void,
  ) {}

  /** One result for each job. With no worker to be had, nothing matches. */
  run(texts: readonly string[], jobs: readonly Job[]): Promise<JobResult[]> {
    const results = this.turn.then(() => this.runAll(texts, jobs, false));
    this.turn = results;
    return results;
  }

  close(): void {
    this.retryAt = Infinity;
    this.listener?.("unavailable");
    this.endWorker();
  }

  private async runAll(
    texts: readonly string[],
    jobs: readonly Job[],
    traced: boolean,
  ): Promise<JobResult[]> {
    if (jobs.length === 0 || Date.now() < this.retryAt) return jobs.map(() => []);
    const outcome = await this.attempt({ texts, jobs, traced }).catch(() => "unavailable" as const);
    if (Array.isArray(outcome)) return outcome;
    this.endWorker();
    if (outcome === "unavailable") {
      if (this.retryAt === 0) this.onUnavailable();
      this.retryAt = Math.max(this.retryAt, Date.now() + RETRY_AFTER_MS);
      return jobs.map(() => []);
    }
    const { stuckAt } = outcome;
    if (stuckAt === undefined) return this.runAll(texts, jobs, true);
    const others = await this.runAll(texts, jobs.toSpliced(stuckAt, 1), true);
    return others.toSpliced(stuckAt, 0, "slow");
  }

  private attempt(request: JobRequest): Promise<Outcome> {
    return new Promise((resolve) => {
      this.worker ??= this.start();
      this.worker.postMessage(request);
      let silence = 0;
      let stuckAt: number | undefined;
      const finish = (outcome: Outcome): void => {
        clearInterval(timer);
        this.listener = undefined;
        resolve(outcome);
      };
      const timer = setInterval(() => {
        const patience = this.loaded
          ? TICKS[request.traced ? "traced" : "untraced"]
          : TICKS.loading;
        if (++silence > patience) finish(this.loaded ? { stuckAt } : "unavailable");
      }, TICK_MS);
      this.listener = (reply) => {
        if (reply === "unavailable") return finish(reply);
        if (reply.type === "done") return finish(reply.results);
        this.loaded = true;
        silence = 0;
        stuckAt = reply.job;
      };
    });
  }

  private start(): MatchWorker {
    const hear = (reply: JobReply | "unavailable"): void => {
      if (this.worker === worker) this.listener?.(reply);
    };
    const worker = this.startWorker(hear, () => hear("unavailable"));
    return worker;
  }

  private endWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.loaded = false;
  }
}
