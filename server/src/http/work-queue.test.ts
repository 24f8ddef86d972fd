import { setImmediate as turn } from "node:timers/promises";
import { expect, it } from "vitest";
import { WorkQueue } from "./work-queue";

it("runs a few jobs at once, the next in order even after a failure, and refuses the rest", async () => {
  const queue = new WorkQueue({ atOnce: 2, waiting: 3 });
  const started: number[] = [];
  let running = 0;
  let most = 0;
  const job = async (index: number) => {
    started.push(index);
    most = Math.max(most, ++running);
    await turn();
    running--;
    if (index === 0) throw new Error("failed");
    return "done";
  };
  const jobs = [0, 1, 2, 3, 4, 5].map((index) =>
    queue.run(() => job(index)).catch((error) => error.code),
  );
  expect(await Promise.all(jobs)).toEqual([undefined, "done", "done", "done", "done", "BUSY"]);
  expect({ started, most }).toEqual({ started: [0, 1, 2, 3, 4], most: 2 });
  expect(await queue.run(() => job(6))).toBe("done");
});
