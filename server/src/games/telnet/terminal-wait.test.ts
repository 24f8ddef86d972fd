import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { TERMINAL_WAIT_MS } from "./terminal-wait";
import { bytes, doIt, sub, will } from "./testing/bytes";
import { TestLink } from "./testing/test-link";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A game has asked all about a terminal that the browser has not described. */
function asked() {
  const send = sub("TTYPE", "\x01");
  const game = new TestLink({}, { terminal: undefined });
  game.feed(doIt("NAWS"), doIt("TTYPE"), send, send, send, "Hello.\r\n");
  const names = [sub("TTYPE", "\0MAID"), sub("TTYPE", "\0ANSI-256COLOR")];
  expect(game.takeSent()).toEqual(bytes(will("NAWS"), will("TTYPE"), ...names));
  expect(game.lines).toEqual(["Hello."]);
  return game;
}

const GUESS = bytes(sub("NAWS", "\0\x50\0\x18"), sub("TTYPE", "\0MTTS 909"));

it("tells the game of a screen reader and a size that come just after its questions", () => {
  const game = asked().feed(doIt("MNES"), sub("MNES", "\x01\0MTTS"));
  game.link.setTerminal({ cols: 40, rows: 20, screenReader: true });
  const answers = [
    sub("NAWS", "\0\x28\0\x14"),
    sub("TTYPE", "\0MTTS 973"),
    sub("MNES", "\0\0MTTS\x01973"),
  ];
  expect(game.takeSent()).toEqual(bytes(will("MNES"), ...answers));
});

it("guesses after a moment, and corrects the size later", () => {
  const game = asked();
  vi.advanceTimersByTime(TERMINAL_WAIT_MS);
  expect(game.takeSent()).toEqual(GUESS);
  game.link.setTerminal({ cols: 40, rows: 20 });
  expect(game.takeSent()).toEqual(sub("NAWS", "\0\x28\0\x14"));
});

it("answers before the first command", () => {
  expect(asked().type("look").takeSent()).toEqual(bytes(GUESS, "look\r\n"));
});
