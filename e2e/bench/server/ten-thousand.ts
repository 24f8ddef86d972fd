import type { Result } from "../result";
import { compare, micros } from "./support/contest";
import { sessionsAllowed } from "./support/crowd";

const kibibytes = ({ resident, live }: { resident: number; live: number }) =>
  `${resident.toFixed(1)} KiB resident, of which ${live.toFixed(1)} in use`;

export async function run(): Promise<Result[]> {
  const few = await compare(1000);
  const count = sessionsAllowed(10_000);
  const lots = await compare(count);
  const work = `${count.toLocaleString("en")} telnet sessions`;
  const commands = lots.ours.bots.reduce((sum, bot) => sum + bot.sent, 0);
  return [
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
      goal: `No more than at 1,000, which took ${micros(few.ours)}`,
      met: lots.ours.cpuEach <= few.ours.cpuEach,
    },
  ];
}
