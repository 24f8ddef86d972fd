import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

export const MAID_BIN = path.resolve(import.meta.dirname, "../../dist/maid.js");

/** The built server as a child process, on a loopback port and a data folder of its own. */
export class MaidProcess {
  readonly data = mkdtempSync(path.join(tmpdir(), "maid-"));
  /** All that it has printed, on both streams. */
  output = "";
  port = 0;
  child: ChildProcess | undefined;

  constructor(
    private readonly flags: string[] = [],
    private readonly env: Record<string, string> = {},
  ) {}

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** After `kill`, it starts again on the same port with the same data. */
  async start(): Promise<this> {
    const args = [MAID_BIN, "--port", String(this.port), "--data", this.data, ...this.flags];
    const child = spawn(process.execPath, args, {
      cwd: this.data,
      env: { MAID_MAX_PER_ADDRESS: "0", ...process.env, ...this.env },
    });
    this.child = child;
    const from = this.output.length;
    this.port = await new Promise<number>((resolve, reject) => {
      const read = (chunk: Buffer): void => {
        this.output += chunk.toString();
        const port = /http:\/\/127\.0\.0\.1:(\d+)\/play\//.exec(this.output.slice(from))?.[1];
        if (port) resolve(Number(port));
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.once("exit", () => reject(new Error(`maid did not start:\n${this.output}`)));
    });
    return this;
  }

  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    const { child } = this;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, "exit");
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }
}
