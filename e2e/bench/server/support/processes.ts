import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { MaidProcess } from "../../../support/maid-process";
import { freePort, waitForPort } from "../../../support/ports";

const METRICS_TOKEN = "only-for-this-benchmark";

export interface Holdings {
  resident: number;
  peakResident: number;
  /** The heap and the buffers that are still in use after a full collection. */
  live: number;
  /** The part of that which is compiled code. It grows for as long as rarer paths turn hot. */
  compiled: number;
  timers: number;
  descriptors: number;
}

/** Asks a process, through `probe.js`, what it has used. */
export class Probe {
  private constructor(private readonly port: number) {}

  static async create(): Promise<Probe> {
    return new Probe(await freePort());
  }

  environment(nodeOptions = ""): Record<string, string> {
    const probe = new URL("probe.js", import.meta.url).href;
    const options = `--expose-gc --import ${probe} ${nodeOptions}`;
    return { NODE_OPTIONS: options, PROBE_PORT: `${this.port}` };
  }

  /** Microseconds, in all threads and in the kernel. */
  cpu(): Promise<number> {
    return this.ask("cpu");
  }

  holdings(): Promise<Holdings> {
    return this.ask("holdings");
  }

  private async ask<Answer>(what: string): Promise<Answer> {
    return (await (await fetch(`http://127.0.0.1:${this.port}/${what}`)).json()) as Answer;
  }
}

/** One of the scripts in this folder, which takes its port as its first argument. */
export class Script {
  port = 0;
  private child: ChildProcess | undefined;

  constructor(
    private readonly file: string,
    private readonly args: string[] = [],
    private readonly env: Record<string, string> = {},
  ) {}

  async start(): Promise<this> {
    this.port ||= await freePort();
    const args = [path.join(import.meta.dirname, this.file), `${this.port}`, ...this.args];
    const env = { ...process.env, ...this.env };
    this.child = spawn(process.execPath, args, { env, stdio: "inherit" });
    await waitForPort(this.port);
    return this;
  }

  async dispose(): Promise<void> {
    if (this.child?.kill("SIGKILL")) await once(this.child, "exit");
  }
}

export interface MaidOptions {
  /** The built-in world, when there is none. */
  game?: Script;
  flags?: string[];
  nodeOptions?: string;
  env?: Record<string, string>;
}

/** Starts the processes of one benchmark, and stops them whatever happens. */
export class Rig {
  private readonly owned: { dispose(): Promise<void> }[] = [];

  static async with<Value>(use: (rig: Rig) => Promise<Value>): Promise<Value> {
    const rig = new Rig();
    try {
      return await use(rig);
    } finally {
      for (const each of rig.owned.reverse()) await each.dispose();
    }
  }

  echoGame(): Promise<Script> {
    return this.own(new Script("echo-game.js")).start();
  }

  async relay(game: Script) {
    const probe = await Probe.create();
    const relay = new Script("bare-relay.js", [`${game.port}`], probe.environment());
    await this.own(relay).start();
    return { probe, url: `http://127.0.0.1:${relay.port}` };
  }

  async maid({ game, flags = [], nodeOptions, env }: MaidOptions = {}) {
    const probe = await Probe.create();
    const gameFlags = game ? ["--game", `telnet://127.0.0.1:${game.port}`] : [];
    const environment = {
      ...probe.environment(nodeOptions),
      ...env,
      MAID_METRICS_TOKEN: METRICS_TOKEN,
    };
    const maid = await this.own(new MaidProcess([...gameFlags, ...flags], environment)).start();
    return { probe, url: maid.url, process: maid, logBytes: () => logBytesOf(maid) };
  }

  own<Thing extends { dispose(): Promise<void> }>(thing: Thing): Thing {
    this.owned.push(thing);
    return thing;
  }
}

export type MeasuredMaid = Awaited<ReturnType<Rig["maid"]>>;

async function logBytesOf({ url }: MaidProcess): Promise<number> {
  const headers = { authorization: `Bearer ${METRICS_TOKEN}` };
  const metrics = await (await fetch(`${url}/metrics`, { headers })).text();
  return Number(/^maid_\w*log_bytes\S* (\d+)/m.exec(metrics)![1]);
}
