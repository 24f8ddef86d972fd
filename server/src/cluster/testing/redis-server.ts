import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { freePort, waitForPort } from "../../../../e2e/support/ports";
import { findProgram } from "../../../../scripts/find-program.js";

/** A Redis server on a loopback port. It saves nothing, so it restarts empty. */
export class RedisServer {
  port = 0;
  private child: ChildProcess | undefined;

  get url(): string {
    return `redis://127.0.0.1:${this.port}`;
  }

  /** After `stop`, on the same port. */
  async start(): Promise<this> {
    this.port ||= await freePort();
    const args = ["--port", `${this.port}`, "--bind", "127.0.0.1", "--save", "", "--dir", tmpdir()];
    this.child = spawn(findProgram("redis-server")!, args, { stdio: "ignore" });
    await waitForPort(this.port);
    return this;
  }

  async stop(): Promise<void> {
    const { child } = this;
    this.child = undefined;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  dispose(): Promise<void> {
    return this.stop();
  }
}
