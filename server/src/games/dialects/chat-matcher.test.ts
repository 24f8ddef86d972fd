import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { gmcp, will, type Piece } from "../telnet/testing/bytes";
import { TestLink } from "../telnet/testing/test-link";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const chat = (msg: string) => gmcp("comm.channel", { chan: "GOSSIP", player: "Al", msg });
const WHOLE = "Al gossips 'The tide is out.'";

/** A number is a pause in milliseconds. */
it.each<[string, (Piece | number)[], string[], number]>([
  ["before its text", [chat(WHOLE), `\x1b[35m${WHOLE}\r\n`], [`chat: ${WHOLE}`], 1],
  ["after its text", [`${WHOLE}\r\n`, chat(WHOLE)], [`main: ${WHOLE}`], 1],
  ["with no text", [chat(WHOLE)], [`chat: ${WHOLE}`], 1],
  ["as words alone, with no text", [chat("hi")], ["chat: [gossip] Al: hi"], 1],
  ["as words alone, with text", [chat("hi"), "(gossip) Al: hi\r\n"], ["chat: (gossip) Al: hi"], 1],
  ["long before its text", [chat(WHOLE), 1000, `${WHOLE}\r\n`], [`chat: ${WHOLE}`], 1],
  [
    "twice, with its text twice",
    [chat(WHOLE), `${WHOLE}\n`, chat(WHOLE), `${WHOLE}\n`],
    [`chat: ${WHOLE}`, `chat: ${WHOLE}`],
    2,
  ],
  [
    "with its text wrapped",
    [chat(WHOLE), "Al gossips 'The tide is\n  out.'\nRain.\n"],
    ["chat: Al gossips 'The tide is", "chat:   out.'", "main: Rain."],
    1,
  ],
  [
    "with its text wrapped early",
    [chat(WHOLE), "Al gossips\n'The tide is out.'\n"],
    ["main: Al gossips", "main: 'The tide is out.'"],
    1,
  ],
  ["with its text unfinished", [chat(WHOLE), WHOLE, 1000, "\n"], [`main: ${WHOLE}`], 1],
  [
    "with its accents lost in the text",
    [chat("Al gossips 'Café at noon, all?'"), "Al gossips 'Caf? at noon, all?'\n"],
    ["chat: Al gossips 'Caf? at noon, all?'"],
    1,
  ],
  ["in Cyrillic", [chat("Привет всем"), "Al: Привет всем\n"], ["chat: Al: Привет всем"], 1],
  [
    "among lines that only resemble it",
    [chat("hi"), "Al hits you.\n", 1000, "Al hides.\n"],
    ["main: Al hits you.", "chat: [gossip] Al: hi", "main: Al hides."],
    1,
  ],
  [
    "before another with the same start",
    [chat(WHOLE), 1000, "Al gossips 'The tide is in.'\n"],
    [`chat: ${WHOLE}`, "main: Al gossips 'The tide is in.'"],
    1,
  ],
])("shows a remark once that comes %s", (_case, steps, lines, inPanel) => {
  const game = new TestLink().feed(will("GMCP"));
  for (const step of steps) {
    if (typeof step === "number") vi.advanceTimersByTime(step);
    else game.feed(step);
  }
  vi.runAllTimers();
  expect(game.channelLines).toEqual(lines);
  expect(game.packages("Comm.Channel.Text")).toHaveLength(inPanel);
  expect(game.latest("Comm.Channel.Text")).toMatchObject({ channel: "gossip", sender: "Al" });
});

it("writes a waiting remark when the game hangs up, and leaves the prompt whole", () => {
  const game = new TestLink().feed("hp> ", chat(WHOLE)).hangUp();
  expect(game.channelLines).toEqual([`chat: ${WHOLE}`, "prompt: hp> "]);
  expect(vi.getTimerCount()).toBe(0);
});
