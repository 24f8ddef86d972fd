import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Throttle } from "./throttle";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function throttled() {
  const peer = { backlog: 0, send() {}, close() {} };
  const events: string[] = [];
  const throttle = new Throttle(peer, {
    setPaused: (paused) => events.push(paused ? "pause" : "resume"),
    giveUp: () => events.push("give up"),
  });
  const write = (bytes: number) => {
    peer.backlog += bytes;
    throttle.afterWrite();
  };
  return { peer, throttle, events, write };
}

it("restarts the game when the browser catches up in time", () => {
  const { throttle, events, write } = throttled();
  write(300_000);
  vi.advanceTimersByTime(1999);
  throttle.release();
  vi.runAllTimers();
  expect(events).toEqual(["pause", "resume"]);
});

it("gives up at once when a paused game floods on", () => {
  const { events, write } = throttled();
  write(300_000);
  write(9_000_000);
  expect(events).toEqual(["pause", "give up"]);
});

it("does not hold a replay against a slow link", () => {
  const { peer, throttle, events, write } = throttled();
  peer.backlog = 500_000;
  throttle.excuseBacklog();
  write(1000);
  expect(events).toEqual([]);
});
