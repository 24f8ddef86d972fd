import { constants, deflateSync } from "node:zlib";
import { expect, it, vi } from "vitest";
import { bytes, doIt, dont, gmcp, hex, sub, will, type Piece } from "../testing/bytes";
import { TestLink } from "../testing/test-link";

const START = sub("MCCP2");
const ended = (...pieces: Piece[]) => deflateSync(bytes(...pieces));
const unended = (...pieces: Piece[]) =>
  deflateSync(bytes(...pieces), { finishFlush: constants.Z_SYNC_FLUSH });

function agreed() {
  const game = new TestLink().feed(will("MCCP2"));
  expect(game.takeSent()).toEqual(doIt("MCCP2"));
  return game;
}

it("starts in the middle of a packet", async () => {
  const game = agreed().feed(hex("FF FA 56")).feed(hex("FF F0"), unended("hi\r\n"));
  expect((await game.drained()).lines).toEqual(["hi"]);
});

it("ends and starts again, whole or a byte at a time", async () => {
  const stream = bytes(
    "a\n",
    START,
    ended("b\n", gmcp("X.Y", 1)),
    "c\n",
    START,
    ended("d\n"),
    "e\n",
  );
  const [whole, split] = [await agreed().feed(stream).drained(), agreed()];
  for (const byte of stream) await split.feed([byte]).drained();
  for (const game of [whole, split]) {
    expect([game.lines.join(""), game.latest("X.Y")]).toEqual(["abcde", 1]);
  }
});

it("delivers all that came before the game hung up in mid-stream", async () => {
  const game = await agreed().feed(START, unended("one\r\nBye")).hangUp().drained();
  expect(game.lines).toEqual(["one", "Bye"]);
  expect(game.events.at(-1)?.type).toBe("end");
});

it.each([
  ["text", bytes("Restoring from copyover...\r\n"), ["before", "Restoring from copyover..."]],
  ["an offer", bytes(will("EOR"), "Back.\r\n"), ["before", "Back."]],
  ["damage", hex("07 00 01 02 03"), ["before"]],
])("goes on uncompressed when the stream is cut off by %s", async (_case, rest, lines) => {
  const game = await agreed().feed(START, unended("before\r\n"), rest).drained();
  expect(game.takeSent().subarray(0, 3)).toEqual(dont("MCCP2"));
  await game.feed("plain\r\n", will("MCCP2"), START, unended("again\r\n")).drained();
  expect(game.lines).toEqual([...lines, "plain", "again"]);
});

it("ignores a start that was never agreed", () => {
  expect(new TestLink().feed(START, "hi\n").lines).toEqual(["hi"]);
});

it("unpacks a bomb piece by piece, and stops while it is paused", async () => {
  const line = `${"x".repeat(99)}\n`;
  const game = agreed();
  const record = game.text.bind(game);
  game.text = (text) => {
    record(text);
    if (game.of("text").length === 3) game.link.setPaused(true);
  };
  game.feed(START, ended(line.repeat(20_000)), "after\n");
  await vi.waitUntil(() => game.of("text").length >= 3, { timeout: 30_000 });
  for (let turn = 0; turn < 50; turn++) await new Promise(setImmediate);
  expect(game.lines.length).toBeLessThan(300);

  game.link.setPaused(false);
  await game.drained();
  expect([game.lines.length, game.lines.at(-1)]).toEqual([20_001, "after"]);
});
