import { expect, it } from "vitest";
import { CommandGate } from "./command-gate";

it.each([
  ["nothing", "", "run"],
  ["2,000 characters", "x".repeat(2000), "run"],
  ["2,000 characters of two units each", "🐉".repeat(2000), "run"],
  ["2,001 characters", "x".repeat(2001), { reason: "too_long" }],
  ["a carriage return", "a\rb", { reason: "control_character" }],
  ["an escape", "\x1b[1z", { reason: "control_character" }],
])("judges a command of %s", (_case, text, verdict) => {
  expect(new CommandGate().admit("id", text, 0)).toEqual(verdict);
});

it("allows a burst of 40 and then 20 a second, and charges nothing for a repeat", () => {
  const gate = new CommandGate();
  const runs = (prefix: string, now: number) =>
    Array.from({ length: 100 }, (_, id) => gate.admit(prefix + id, "look", now)).filter(
      (verdict) => verdict === "run",
    ).length;
  expect(runs("a", 0)).toBe(40);
  expect(gate.admit("a40", "look", 0)).toEqual({ reason: "rate_limited", retryAfter: 50 });
  expect(gate.admit("a0", "look", 50)).toBe("repeat");
  expect(gate.admit("a40", "look", 50)).toBe("run");
  expect(runs("b", 1050)).toBe(20);
});

it("remembers the latest 512 ids, and takes no new id for an old one", () => {
  const gate = new CommandGate();
  const verdicts = Array.from({ length: 20_000 }, (_, id) => gate.admit(`c${id}`, "", id * 50));
  expect(new Set(verdicts)).toEqual(new Set(["run"]));
  expect(gate.admit(`c${20_000 - 512}`, "", 1e6)).toBe("repeat");
});
