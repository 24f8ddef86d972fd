import { memoryOf } from "./support/measure";
import type { Result } from "../result";
import { bareXterm, client, type Subject } from "./support/subjects";

const STEP = 100_000;
const MILLION = 1_000_000;

/** Growth under this is noise: compiled code, and where in its cycle the transcript's trimming is. */
const FLAT_MEGABYTES = 2;

interface Figures {
  idle: number;
  full: number;
  later: number;
}

async function measure({ page, prepare }: Subject): Promise<Figures> {
  const feed = async (after: number): Promise<void> => (await prepare(after + 1, after + STEP))();
  const idle = await memoryOf(page);
  await feed(0);
  const full = await memoryOf(page);
  for (let fed = STEP; fed < MILLION; fed += STEP) await feed(fed);
  return { idle, full, later: await memoryOf(page) };
}

export async function run(): Promise<Result[]> {
  const bare = await bareXterm(measure);
  const ours = await client()(measure);
  const row = (work: string, name: keyof Figures, goal: string, met: boolean): Result => ({
    work,
    figure: `${ours[name].toFixed(1)} MB`,
    baseline: `${bare[name].toFixed(1)} MB`,
    goal,
    met,
  });
  return [
    row("Browser memory, idle", "idle", "Under 25 MB", ours.idle < 25),
    row("Browser memory after 100,000 lines", "full", "Under 50 MB", ours.full < 50),
    row(
      "Browser memory after 1,000,000 lines",
      "later",
      `Within ${FLAT_MEGABYTES} MB of that at 100,000`,
      ours.later - ours.full <= FLAT_MEGABYTES,
    ),
  ];
}
