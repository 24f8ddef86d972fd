import { MAX_SERVER_MESSAGE_BYTES } from "@maid/shared/protocol";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { bytes, EOR, GA, hex, will, wont } from "./testing/bytes";
import { TestLink } from "./testing/test-link";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] }));
afterEach(() => void vi.useRealTimers());

describe("lines", () => {
  it.each([
    ["CR LF", "a\r\n\r\nb\r\n", ["a", "", "b"]],
    ["LF CR", "a\n\rb\n\r", ["a", "b"]],
    ["LF CR with a blank line", "a\n\r\n\rb\n\r", ["a", "", "b"]],
    ["LF", "a\n\nb\n", ["a", "", "b"]],
    ["CR NUL", "a\r\0\r\0b\r\0", ["a", "", "b"]],
    ["CR", "a\rb\r", ["a", "b"]],
    ["stray CRs and NULs", "a\r\r\nb\n\r\rc\n\r\0", ["a", "b", "c"]],
    ["a window title", "\x1b]2;Cave\x07hi\r\n", ["hi"]],
    ["an OSC 8 link", "\x1b]8;;http://x\x1b\\hi\x1b]8;;\x1b\\\r\n", ["hi"]],
    ["a title that never ends", "a\x1b]2;Cave\r\nb\r\n", ["a", "b"]],
    ["a sequence cut by its line end", "a\x1b[31\r\nb\r\n", ["a", "b"]],
    ["screen control", "\x1b[H\x1b[2J\x1b[?25l\x1b(B\x1b7\x1b[>4;2mhi\x1b[K\r\n", ["hi"]],
    ["cursor forward", "a\x1b[3Cb\r\n", ["a   b"]],
    ["control characters", "a\x07\x08\x7f\u009b\tb\r\n", ["a\tb"]],
    ["out-of-band lines", "#$#mcp version: 2.1\r\n#$#$#$#\r\nhi\r\n", ["#$#$#$#", "hi"]],
  ])("reads %s, whole or a byte at a time", (_case, input, lines) => {
    expect(new TestLink().feed(input).lines).toEqual(lines);
    expect(new TestLink().feedBytewise(input).lines).toEqual(lines);
  });

  it("is not broken by lag", () => {
    const game = new TestLink().feed("str");
    vi.advanceTimersByTime(600);
    expect(game.shownPrompt).toBe("str");
    expect(game.feed("eet\r\n").channelLines).toEqual(["main: street"]);
    expect(game.shownPrompt).toBe("");
  });

  it("sends the lines of one packet as one message, and leaves no timer", () => {
    expect(new TestLink().feed("a\r\nb\r\n").of("text")).toMatchObject([{ text: "a\nb" }]);
    expect(vi.getTimerCount()).toBe(0);
  });

  it.each(["x", "é", "😀"])(
    "breaks a line of %s at 64 KiB and loses nothing",
    async (character) => {
      const line = character.repeat(100_000);
      const game = await new TestLink().feed(line, "\r\n").drained();
      expect(Buffer.byteLength(game.lines[0]!)).toBe(65_536);
      expect(game.lines.join("") === line).toBe(true);
    },
  );

  it("keeps a line that is mostly colour within one message", async () => {
    const game = await new TestLink().feed('\x1b[m"'.repeat(60_000), "\r\n").drained();
    const sizes = game.of("text").map(({ text }) => JSON.stringify(text).length);
    expect(Math.max(...sizes)).toBeLessThan(MAX_SERVER_MESSAGE_BYTES);
    expect(game.plainLines.join("")).toHaveLength(60_000);
  });
});

describe("colour", () => {
  it.each([
    ["bright black", "\x1b[1;30mX\n", ["\x1b[1;30mX\x1b[0m"]],
    [
      "a colour across lines",
      "\x1b[31ma\nb\x1b[0m\nc\n",
      ["\x1b[31ma\x1b[0m", "\x1b[31mb\x1b[0m", "c"],
    ],
    [
      "the default colour",
      "\x1b[31mA\x1b[39m\x1b[1m\nB\n",
      ["\x1b[31mA\x1b[39m\x1b[1m\x1b[0m", "\x1b[1mB\x1b[0m"],
    ],
    ["256 and 24-bit", "\x1b[38;5;094;48;2;1;2;3m\nx\n", ["", "\x1b[38;5;094;48;2;1;2;3mx\x1b[0m"]],
    ["colons", "\x1b[38:2::1:2:3;4m\nx\n", ["", "\x1b[4;38:2::1:2:3mx\x1b[0m"]],
    [
      "what is switched off",
      "\x1b[1;4;32m\x1b[22;24m\nx\x1b[0;00m\ny\n",
      ["", "\x1b[32mx\x1b[0;00m", "y"],
    ],
  ])("gives each line its own: %s", (_case, input, lines) => {
    expect(new TestLink().feedBytewise(input).lines).toEqual(lines);
  });

  it("folds an endless run of sequences", async () => {
    const game = await new TestLink().feed("\x1b[31m".repeat(20_000), "\x1b[32mx\n").drained();
    expect(game.lines[0]!.length).toBeLessThan(300);
    expect(game.lines[0]).toMatch(/32mx/);
  });
});

describe("prompts", () => {
  it("previews a likely prompt at once, also after one that had GA", () => {
    const game = new TestLink().feed("hp> ", GA).type("quit").feed("Name: ");
    expect(game.shownPrompt).toBe("Name: ");
  });

  it("previews any unfinished line within 100 ms, in its own colour", () => {
    const game = new TestLink().feed("\x1b[36m\nPress a key");
    vi.advanceTimersByTime(99);
    expect(game.shownPrompt).toBe("\x1b[36mPress a key\x1b[0m");
  });

  it("never previews an out-of-band line", () => {
    const game = new TestLink().feed("#$#mcp version: ");
    vi.runAllTimers();
    expect(game.of("prompt")).toEqual([]);
  });

  it("closes the line and clears the preview before the ack", () => {
    const game = new TestLink().feed("Name: ").type("Ada");
    expect(game.events.slice(-3)).toMatchObject([
      { type: "text", text: "Name: ", channel: "prompt" },
      { type: "prompt", text: "" },
      { type: "ack", echo: "Ada" },
    ]);
    expect(game.takeSent().toString()).toBe("Ada\r\n");
  });

  it.each([
    ["text after GA", bytes("hp> ", GA, "Hi\r\n"), ["prompt: hp> ", "main: Hi"]],
    ["text after EOR", bytes(will("EOR"), "hp> ", EOR, "Hi\r\n"), ["prompt: hp> ", "main: Hi"]],
    ["CR LF after GA", bytes("hp> ", GA, "\x1b[0m\r\nHi\r\n"), ["prompt: hp> ", "main: Hi"]],
    ["LF CR after GA", bytes("hp> ", GA, "\n\r\n\rHi\n\r"), ["prompt: hp> ", "main: ", "main: Hi"]],
    [
      "GA after a whole line",
      bytes("Hi\r\n", GA, "\r\nHo\r\n"),
      ["main: Hi", "main: ", "main: Ho"],
    ],
    ["a line end with no mark", bytes("hp> \r\nHi\r\n"), ["main: hp> ", "main: Hi"]],
  ])("handles %s", (_case, input, lines) => {
    expect(new TestLink().feed(input).channelLines).toEqual(lines);
    expect(new TestLink().feedBytewise(input).channelLines).toEqual(lines);
  });

  it("previews the same prompt again once the earlier one is text", () => {
    const game = new TestLink().feed("hp> ", GA).feed("\r\nRain.\r\nhp> ", GA);
    expect(game.events.slice(-2)).toMatchObject([
      { text: "Rain." },
      { type: "prompt", text: "hp> " },
    ]);
  });

  it("keeps the last words when the game hangs up", () => {
    const game = new TestLink().feed("Bye", hex("E9")).hangUp();
    expect(game.channelLines).toEqual(["prompt: Byeé"]);
    expect(game.events.at(-1)).toEqual({ type: "end", reason: "The game closed the connection." });
  });

  it("says nothing more once it is closed", () => {
    const game = new TestLink().feed("half a li");
    game.link.close();
    const count = game.events.length;
    game.feed("ne\r\n").hangUp();
    expect(game.events).toHaveLength(count);
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe("passwords", () => {
  it("gives no echo while the game hides input", () => {
    const game = new TestLink().feed("Password: ", will("ECHO")).type("s3cret");
    game.feed(wont("ECHO"), "\r\nWelcome.\r\n").type("look");
    expect(game.packages("Core.Input")).toEqual([{ masked: true }, { masked: false }]);
    expect(game.of("ack").map((ack) => ack.echo)).toEqual([undefined, "look"]);
    expect(game.lines).toEqual(["Password: ", "Welcome."]);
    expect(game.takeSent().toString()).toContain("s3cret\r\n");
  });

  it("stars a login line in its echo and in the answer, however that is split or coloured", () => {
    const game = new TestLink().type("create Ada s3cret.pw");
    expect(game.takeSent().toString()).toBe("create Ada s3cret.pw\r\n");
    game.feed("Use 's3c");
    vi.runAllTimers();
    game.feed("\x1b[1mret.pw\x1b[0m'?\r\n").type("y").feed("Made with s3cret.pw.\r\n");
    expect(game.of("ack")[0]!.echo).toBe("create Ada ********");
    expect(game.plainLines).toEqual(["Use '********'?", "Made with ********."]);
    expect(JSON.stringify(game.events)).not.toContain("s3c");
  });

  it("stars a short password only as a word", () => {
    const game = new TestLink().type('connect "Ada L" at').feed("That 'at' is bad.\r\n");
    expect(game.lines).toEqual(["That '********' is bad."]);
  });

  it("stars an answer that comes after a whole login macro has been sent", () => {
    const game = new TestLink().type("connect Ada swordfish");
    for (let count = 0; count < 10; count++) game.type("look");
    expect(game.feed("Wrong: swordfish\r\n").lines).toEqual(["Wrong: ********"]);
  });

  it("leaves a later `create` alone", () => {
    const game = new TestLink().type("connect Ada swordfish");
    for (let count = 0; count < 20; count++) game.type("look").feed("A forge.\r\n");
    game.type("create iron sword").feed("A sword, and a swordfish.\r\n");
    expect(game.of("ack").at(-1)!.echo).toBe("create iron sword");
    expect(game.lines.at(-1)).toBe("A sword, and a swordfish.");
  });
});
