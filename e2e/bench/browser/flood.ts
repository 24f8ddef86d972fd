import { percentile, type Result } from "../result";
import { cpuOf, keyDelaysDuring, longestTaskOf } from "./support/measure";
import { bareXterm, client, type Subject } from "./support/subjects";
import { expectTriggersRan, seedTriggers } from "./support/triggers";

const LINES = 100_000;

/** One flood's CPU varies by a fifth from run to run. */
const ROUNDS = 3;

interface Figures {
  cpu: number;
  keyDelays: number[];
  /** What a key may have to wait for, whatever else the machine is doing. */
  longestTask: number;
}

/** A flood for each figure, since typing and tracing cost CPU themselves. */
async function measure({ page, prepare }: Subject): Promise<Figures> {
  return {
    cpu: await cpuOf(page, await prepare(1, LINES)),
    keyDelays: await keyDelaysDuring(page, await prepare(LINES + 1, 2 * LINES)),
    longestTask: await longestTaskOf(page, await prepare(2 * LINES + 1, 3 * LINES)),
  };
}

async function cpuWithTriggers({ page, prepare }: Subject): Promise<number> {
  const cpu = await cpuOf(page, await prepare(1, LINES));
  await expectTriggersRan(page);
  return cpu;
}

function describeTyping({ keyDelays, longestTask }: Figures): string {
  const p95 = percentile(keyDelays, 0.95).toFixed(0);
  return `p95 ${p95} ms of ${keyDelays.length} keys; longest task ${longestTask.toFixed(0)} ms of CPU`;
}

function cpuRow(work: string, cpu: number, bare: number, most: number): Result {
  return {
    work,
    figure: `${cpu.toFixed(0)} ms of CPU, ${(cpu / bare).toFixed(2)} times`,
    baseline: `${bare.toFixed(0)} ms of CPU`,
    goal: `At most ${most} times bare xterm's CPU`,
    met: cpu <= bare * most,
  };
}

function pool(rounds: Figures[]): Figures {
  return {
    cpu: percentile(
      rounds.map(({ cpu }) => cpu),
      0.5,
    ),
    keyDelays: rounds.flatMap(({ keyDelays }) => keyDelays),
    longestTask: Math.max(...rounds.map(({ longestTask }) => longestTask)),
  };
}

export async function run(): Promise<Result[]> {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push({
      bare: await bareXterm(measure),
      ours: await client()(measure),
      triggered: await client(seedTriggers)(cpuWithTriggers),
    });
  }
  const bare = pool(rounds.map((round) => round.bare));
  const ours = pool(rounds.map((round) => round.ours));
  const triggered = percentile(
    rounds.map((round) => round.triggered),
    0.5,
  );
  return [
    cpuRow("100,000 coloured lines through the whole client", ours.cpu, bare.cpu, 1.5),
    cpuRow("The same with 500 triggers", triggered, bare.cpu, 2),
    {
      work: "Typing during the flood, from key to paint",
      figure: describeTyping(ours),
      baseline: describeTyping(bare),
      goal: "p95 within 50 ms",
      met: percentile(ours.keyDelays, 0.95) <= 50,
    },
  ];
}
