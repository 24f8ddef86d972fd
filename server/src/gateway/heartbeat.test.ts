import { expect, it, onTestFinished, vi } from "vitest";
import { startNode } from "./testing/test-node";

it("detaches a socket after a minute with no answer to pings, and keeps one that answers", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const node = await startNode();
  const lively = await node.play("ann");
  const silent = await node.open("bob", { autoPong: false }).attach("bob");
  const pass = async (seconds: number) => {
    vi.advanceTimersByTime(seconds * 1000);
    // The first round trip brings the ping, and the second shows that its answer has been read.
    await lively.settle();
    await lively.settle();
  };

  await pass(59);
  await silent.settle();
  await pass(1);
  expect(await silent.closed).toBe(1006);
  await pass(50);
  expect(await node.directory.stats()).toMatchObject([
    { attached: 1, waiting: 1, latencyMs: expect.any(Number) },
  ]);
});
