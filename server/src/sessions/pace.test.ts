import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Pace } from "./pace";
import { Pacer } from "./pacer";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "performance"] }));
afterEach(() => void vi.useRealTimers());

/** The times, on a made-up clock, of the writes that these events cause. */
async function writesFor(events: Record<number, "command" | "update">): Promise<number[]> {
  const writes: number[] = [];
  let now = 0;
  const pace = new Pace(new Pacer(), () => writes.push(now));
  for (; now < 300; now++) {
    if (now > 0) vi.advanceTimersByTime(1);
    if (events[now] === "update") pace.updated();
    if (events[now] === "command") {
      pace.commandBegan();
      pace.updated();
      pace.acknowledged();
    }
    await new Promise(setImmediate);
  }
  return writes;
}

it("lets an ack share the write of a quick reply", async () => {
  expect(await writesFor({ 0: "command", 5: "update" })).toEqual([5]);
});

it("sends an ack within 25 ms when the reply is slow, and then the reply at once", async () => {
  expect(await writesFor({ 0: "command", 30: "update" })).toEqual([20, 30]);
});

it("lets an ack that is due share the write of a reply that comes in the same turn", async () => {
  expect(await writesFor({ 0: "command", 20: "update" })).toEqual([20]);
});

it("holds back neither packet of a reply, even in the midst of other updates", async () => {
  expect(await writesFor({ 0: "update", 5: "command", 7: "update", 9: "update" })).toEqual([
    0, 7, 9,
  ]);
});

it("batches updates that come close together, and no others", async () => {
  const events = { 0: "update", 10: "update", 20: "update", 40: "update", 200: "update" } as const;
  expect(await writesFor(events)).toEqual([0, 50, 200]);
});
