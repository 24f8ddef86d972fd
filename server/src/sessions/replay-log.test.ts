import fc from "fast-check";
import { expect, it } from "vitest";
import { LogBudget } from "./log-budget";
import { ReplayLog } from "./replay-log";

it("holds the newest messages that fit, and knows the last that it dropped", () => {
  const frames = fc.array(
    fc.tuple(fc.constantFrom("a", "é", "語", "🐉"), fc.integer({ min: 1, max: 4000 })),
    { maxLength: 40 },
  );
  fc.assert(
    fc.property(frames, fc.integer({ min: 1, max: 60_000 }), fc.nat(80), (shapes, limit, from) => {
      const budget = new LogBudget(Infinity);
      const log = new ReplayLog(limit, budget);
      const all = shapes.map(([unit, count], index) => ({
        seq: 2 * index + 2,
        frame: unit.repeat(count),
      }));
      for (const { seq, frame } of all) log.append(seq, frame);

      const cost = (seq: number) =>
        all.reduce(
          (sum, each) => sum + (each.seq > seq ? Buffer.byteLength(each.frame) + 10 : 0),
          0,
        );
      expect(log.bytes).toBe(cost(log.droppedThrough));
      expect(log.bytes).toBeLessThanOrEqual(limit);
      if (log.droppedThrough > 0) expect(cost(log.droppedThrough - 1)).toBeGreaterThan(limit);
      const wanted = all.filter(({ seq }) => seq > Math.max(from, log.droppedThrough));
      expect(log.after(from)).toEqual(wanted.map((each) => each.frame));
      log.dispose();
      expect(budget.bytes).toBe(0);
    }),
  );
});

it("trims the largest logs first when all together are over budget", () => {
  const budget = new LogBudget(10_000);
  const [small, large, growing] = [1, 2, 3].map(() => new ReplayLog(100_000, budget));
  const fill = (log: ReplayLog, count: number) => {
    for (let seq = 1; seq <= count; seq++) log.append(seq, "x".repeat(90));
  };
  fill(small!, 10);
  fill(large!, 85);
  fill(growing!, 25);
  expect([small!.droppedThrough, growing!.droppedThrough]).toEqual([0, 0]);
  expect(large!.droppedThrough).toBeGreaterThanOrEqual(20);
  expect(budget.bytes).toBe(small!.bytes + large!.bytes + growing!.bytes);
  expect(budget.bytes).toBeLessThanOrEqual(10_000);
});
