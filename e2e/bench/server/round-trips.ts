import { setTimeout as sleep } from "node:timers/promises";
import { percentile, type Result } from "../result";
import type { Bot } from "./support/bot";
import { connectAll, guests, play, sessionsAllowed, strangers, unanswered } from "./support/crowd";
import { Rig, type Probe } from "./support/processes";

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
function compare(sessions: number) {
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

const micros = ({ cpuEach }: Contender) => `${cpuEach.toFixed(0)} µs a round trip`;

const kibibytes = ({ resident, live }: { resident: number; live: number }) =>
  `${resident.toFixed(1)} KiB resident, of which ${live.toFixed(1)} in use`;

export async function run(): Promise<Result[]> {
  const few = await compare(1000);
  const ratio = few.ours.cpuEach / few.bare.cpuEach;
  const count = sessionsAllowed(10_000);
  const lots = await compare(count);
  const work = `${count.toLocaleString("en")} telnet sessions`;
  const commands = lots.ours.bots.reduce((sum, bot) => sum + bot.sent, 0);
  return [
    {
      work: "1,000 telnet sessions, a command a second each: CPU",
      figure: `${micros(few.ours)}, ${ratio.toFixed(2)} times`,
      baseline: micros(few.bare),
      goal: "At most 1.4 times the bare relay's",
      met: ratio <= 1.4 && few.lost === 0,
    },
    {
      work: "1,000 telnet sessions: p99 of a command",
      figure: `${few.ours.p99.toFixed(1)} ms`,
      baseline: `${few.bare.p99.toFixed(1)} ms`,
      goal: "At most 3 ms above the bare relay's",
      met: few.ours.p99 <= few.bare.p99 + 3,
    },
    {
      work: `${work}: commands lost`,
      figure: `${lots.lost} of ${commands}, p99 ${lots.ours.p99.toFixed(0)} ms`,
      baseline: `p99 ${lots.bare.p99.toFixed(0)} ms`,
      goal: "None",
      met: lots.lost === 0,
    },
    {
      work: `${work}: memory for each, beyond its log`,
      figure: kibibytes(lots.ourMemory),
      baseline: kibibytes(lots.bareMemory),
      goal: "At most 48 KiB",
      met: lots.ourMemory.resident <= 48,
    },
    {
      work: `${work}: CPU`,
      figure: micros(lots.ours),
      baseline: micros(lots.bare),
      goal: "No more than at 1,000",
      met: lots.ours.cpuEach <= few.ours.cpuEach,
    },
  ];
}
