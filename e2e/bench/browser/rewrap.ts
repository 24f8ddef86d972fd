import { longestTaskOf } from "./support/measure";
import type { Result } from "../result";
import { bareXterm, client, type Subject } from "./support/subjects";

/** Each but the last is too narrow for the lines. They also cross the layouts of a tablet and a phone. */
const WIDTHS = [660, 390, 600, 320, 1440];

async function measure({ page, prepare }: Subject): Promise<number> {
  const feed = await prepare(1, 10_000);
  await feed();
  return longestTaskOf(page, async () => {
    for (const width of WIDTHS) {
      const before = await page.locator(".xterm-rows").innerText();
      await page.setViewportSize({ width, height: 900 });
      await page.waitForFunction(
        (old) => document.querySelector<HTMLElement>(".xterm-rows")?.innerText !== old,
        before,
      );
      await page.waitForTimeout(500);
    }
  });
}

export async function run(): Promise<Result[]> {
  const bare = await bareXterm(measure);
  const ours = await client()(measure);
  return [
    {
      work: "Re-wrapping 10,000 lines on a resize",
      figure: `Longest task ${ours.toFixed(0)} ms of CPU`,
      baseline: `${bare.toFixed(0)} ms, breaking in mid-word`,
      goal: "No task over 100 ms",
      met: ours <= 100,
    },
  ];
}
