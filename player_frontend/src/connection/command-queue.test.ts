import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { CommandQueue } from "./command-queue";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function setUp() {
  const seen = { sent: [], commands: [] };
  const queue = new CommandQueue({
    transmit: (id, text) => seen.sent.push({ id, text }),
    changed: (commands) => (seen.commands = commands),
  });
  const comeBack = (afterMs) =>
    queue.linkUp({ lostAt: Date.now() - afterMs, sameSession: true, outputLost: false });
  comeBack(0);
  return { queue, seen, comeBack, texts: () => seen.sent.map(({ text }) => text) };
}

const numbers = (count) => Array.from({ length: count }, (_, index) => String(index));

it("sends ten a second in order, and never more than twenty unconfirmed", () => {
  const { queue, seen, texts } = setUp();
  for (const text of numbers(25)) queue.add(text, false);
  expect(texts()).toEqual(numbers(10));
  vi.advanceTimersByTime(5000);
  expect(texts()).toEqual(numbers(20));
  for (const { id } of seen.sent.slice(0, 5)) queue.remove(id);
  expect(texts()).toEqual(numbers(25));
});

it("sends an unconfirmed command again under its old id", () => {
  const { queue, seen, comeBack } = setUp();
  queue.add("look", false);
  queue.linkDown();
  comeBack(100);
  expect(seen.sent).toEqual([seen.sent[0], seen.sent[0]]);
});

it("holds commands after a long break until the player decides", () => {
  const { queue, seen, comeBack, texts } = setUp();
  for (const choice of ["discardUnsent", "sendHeld"]) {
    queue.linkDown();
    queue.add(choice, false);
    comeBack(5000);
    expect(seen.commands).toMatchObject([{ shown: choice, status: "held" }]);
    queue[choice]();
  }
  expect(texts()).toEqual(["sendHeld"]);
});

it("queues twenty while the link is down, and says why not more", () => {
  const { queue, seen } = setUp();
  queue.linkDown();
  expect(
    numbers(21)
      .map((text) => queue.add(text, false))
      .indexOf(false),
  ).toBe(20);
  expect(seen.commands.at(-1)).toMatchObject({ status: "failed", failure: "queue_full" });
});

it("neither shows, queues nor repeats a password", () => {
  const { queue, seen, comeBack, texts } = setUp();
  queue.add("s3cret", true);
  queue.add("connect Ann s3cret", false);
  expect(JSON.stringify(seen.commands)).not.toContain("s3cret");
  queue.remove(seen.sent[1].id);
  queue.linkDown();
  expect(queue.add("again", true)).toBe(false);
  comeBack(100);
  expect(texts()).toEqual(["s3cret", "connect Ann s3cret"]);
  expect(seen.commands.map(({ failure }) => failure)).toEqual(["masked", "masked"]);

  queue.add("s3cret", true);
  expect(seen.commands).toMatchObject([{ status: "pending" }]);
});

it("tries a rate-limited command again when told, and fails any other refusal", () => {
  const { queue, seen, texts } = setUp();
  queue.add("look", false);
  queue.refused(seen.sent[0].id, "rate_limited", 400);
  vi.advanceTimersByTime(399);
  expect(texts()).toEqual(["look"]);
  vi.advanceTimersByTime(1);
  expect(texts()).toEqual(["look", "look"]);
  queue.refused(seen.sent[0].id, "some_new_reason");
  expect(seen.commands).toMatchObject([{ status: "failed", failure: "refused" }]);
});

it.each([
  ["a".repeat(2001), "too_long"],
  ["a\nb", "control_character"],
])("refuses bad text before the wire (%#)", (text, failure) => {
  const { queue, seen } = setUp();
  expect(queue.add(text, false)).toBe(false);
  expect(seen).toMatchObject({ sent: [], commands: [{ failure }] });
});

it("tells what was sent from what was not when the session ends", () => {
  const { queue, seen } = setUp();
  queue.add("sent", false);
  queue.linkDown();
  queue.add("unsent", false);
  queue.stop();
  expect(seen.commands.map(({ status }) => status)).toEqual(["unknown", "failed"]);
});

it("tells the next page what is unconfirmed, which sends none of it and heeds a late ack", () => {
  const before = setUp();
  for (const text of ["ran", "connect Ann s3cret"]) before.queue.add(text, false);
  before.queue.linkDown();
  before.queue.add("queued", false);

  const after = setUp();
  after.queue.inherit(before.queue.unconfirmed());
  after.queue.remove(before.seen.sent[0].id);
  after.comeBack(0);
  expect(after.seen.commands).toMatchObject([
    { shown: expect.stringMatching(/^connect Ann \W+$/), status: "unknown" },
    { shown: "queued", status: "failed" },
  ]);
  expect(after.seen.sent).toEqual([]);
});
