import type { Result } from "../result";
import { compare, micros } from "./support/contest";

export async function run(): Promise<Result[]> {
  const few = await compare(1000);
  const ratio = few.ours.cpuEach / few.bare.cpuEach;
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
  ];
}
