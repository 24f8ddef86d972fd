import { expect, it, vi } from "vitest";
import { DrawTimer } from "./draw-timer";

vi.useFakeTimers();

function framesInASecond(eachMillisecond) {
  const draw = vi.fn();
  const timer = new DrawTimer(draw);
  for (let time = 0; time < 1000; time++) {
    eachMillisecond(timer);
    vi.advanceTimersByTime(1);
  }
  return draw.mock.calls.length;
}

it.each([
  ["steady output", 63, (timer) => timer.afterOutput(0.02)],
  ["a flood", 6, (timer) => timer.afterOutput(1)],
  ["scrolling in a flood", 63, (timer) => (timer.afterOutput(1), timer.soon())],
])("draws %s %i times a second", (_case, frames, act) => {
  expect(framesInASecond(act)).toBe(frames);
});
