import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";

export interface Harm {
  p99: number;
  lost: number;
}

/** Players in a process of their own, so that the work of causing trouble does not slow their clocks. */
export class Bystanders {
  private readonly child: ChildProcess;

  constructor(server: { url: string }, count: number) {
    this.child = fork(new URL("bystanders-process.ts", import.meta.url), [server.url, `${count}`]);
  }

  async start(): Promise<this> {
    await once(this.child, "message");
    return this;
  }

  /** They send a command a second each for as long as the trouble lasts. */
  async during<Outcome>(trouble: () => Promise<Outcome>): Promise<Harm & { outcome: Outcome }> {
    await this.ask("play");
    const outcome = await trouble();
    return { ...(await this.ask<Harm>("stop")), outcome };
  }

  async dispose(): Promise<void> {
    if (this.child.kill("SIGKILL")) await once(this.child, "exit");
  }

  private async ask<Answer>(message: string): Promise<Answer> {
    this.child.send(message);
    return (await once(this.child, "message"))[0] as Answer;
  }
}
