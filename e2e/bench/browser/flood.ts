import { cpuOf, keyDelaysDuring } from "./support/measure";
import { percentile, type Result } from "../result";
import { bareXterm, client, type Subject } from "./support/subjects";

const LINES = 100_000;
const TYPING_ROUNDS = 2;

interface Figures {
  cpu: number;
  /** The 95th percentile and the worst, of so many keys. */
  typing: { p95: number; worst: number; keys: number };
}

async function measure({ page, prepare }: Subject): Promise<Figures> {
  const cpu = await cpuOf(page, await prepare(1, LINES));
  const delays: number[] = [];
  // One flood is over too soon for more than a few keys.
  for (let round = 1; round <= TYPING_ROUNDS; round++) {
    const flood = await prepare(round * LINES + 1, (round + 1) * LINES);
    delays.push(...(await keyDelaysDuring(page, flood)));
  }
  const p95 = percentile(delays, 0.95);
  return { cpu, typing: { p95, worst: percentile(delays, 1), keys: delays.length } };
}

function describeTyping({ typing: { p95, worst, keys } }: Figures): string {
  return `p95 ${p95.toFixed(0)} ms, worst ${worst.toFixed(0)} ms of ${keys} keys`;
}

export async function run(): Promise<Result[]> {
  const bare = await bareXterm(measure);
  const ours = await client()(measure);
  const ratio = ours.cpu / bare.cpu;
  return [
    {
      work: "100,000 coloured lines through the whole client",
      figure: `${ours.cpu.toFixed(0)} ms of CPU, ${ratio.toFixed(2)} times`,
      baseline: `${bare.cpu.toFixed(0)} ms of CPU`,
      goal: "At most 1.5 times bare xterm's CPU",
      met: ratio <= 1.5,
    },
    {
      work: "Typing during that flood, from key to paint",
      figure: describeTyping(ours),
      baseline: describeTyping(bare),
      goal: "Within 50 ms",
      met: ours.typing.p95 <= 50,
    },
  ];
}
