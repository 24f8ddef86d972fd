import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "../../result";
import type { Bot } from "./bot";
import { connectAll, guests, play, strangers, unanswered } from "./crowd";
import { Rig, type Probe } from "./processes";

const WARM_UP_MS = 8000;
const TURN_MS = 5000;
const TURNS = 4;

/** A server, with the bots that play on it and what they have cost it. */
class Contender {
  private readonly latencies: number[][] = [];
  private microseconds = 0;
  private idle = { resident: 0, live: 0 };

  constructor(
    private readonly probe: Probe,
    readonly bots: Bot[],
  ) {}

  get cpuEach(): number {
    return this.microseconds / this.latencies.flat().length;
  }

  get p99(): number {
    return percentile(this.latencies.flat(), 0.99);
  }

  async warmUp(): Promise<void> {
    this.idle = await this.probe.holdings();
    await connectAll(this.bots);
    await play(this.bots, sleep(WARM_UP_MS));
  }

  async takeTurn(): Promise<void> {
    const before = await this.probe.cpu();
    this.latencies.push(await play(this.bots, sleep(TURN_MS)));
    this.microseconds += (await this.probe.cpu()) - before;
  }

  /** KiB for each session. */
  async memoryEach(logBytes = 0) {
    const { resident, live } = await this.probe.holdings();
    const each = (bytes: number) => (bytes - logBytes) / this.bots.length / 1024;
    return { resident: each(resident - this.idle.resident), live: each(live - this.idle.live) };
  }
}

/** The two take turns, so that whatever else the machine is doing weighs on both alike. */
export function compare(sessions: number) {
  return Rig.with(async (rig) => {
    const relay = await rig.relay(await rig.echoGame());
    const maid = await rig.maid({ game: await rig.echoGame() });
    const bare = new Contender(relay.probe, strangers(relay, sessions));
    const ours = new Contender(maid.probe, await guests(maid, sessions));
    // The metrics route loads its code now, so that it does not count as the sessions' memory.
    await maid.logBytes();
    for (const contender of [bare, ours]) await contender.warmUp();
    for (let turn = 0; turn < TURNS; turn++) {
      for (const contender of [bare, ours]) await contender.takeTurn();
    }
    return {
      bare,
      ours,
      lost: await unanswered(ours.bots),
      bareMemory: await bare.memoryEach(),
      ourMemory: await ours.memoryEach(await maid.logBytes()),
    };
  });
}

export const micros = ({ cpuEach }: Contender) => `${cpuEach.toFixed(0)} µs a round trip`;
