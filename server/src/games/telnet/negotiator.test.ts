import { afterEach, describe, expect, it, vi } from "vitest";
import { MAX_SUBNEGOTIATION_BYTES } from "./parser";
import { proxyHeader } from "./proxy-header";
import { bytes, doIt, dont, GA, gmcp, hex, sub, will, wont } from "./testing/bytes";
import { TestLink } from "./testing/test-link";

afterEach(() => void vi.useRealTimers());

describe("negotiation", () => {
  it("never speaks first", () => {
    expect(new TestLink().feed("Hello\r\n").takeSent()).toHaveLength(0);
  });

  it("refuses MCCP1, and shows the prompt", () => {
    const game = new TestLink().feed(hex("FF FB 55"), "Name: ");
    expect(game.takeSent()).toEqual(hex("FF FE 55"));
    expect(game.shownPrompt).toBe("Name: ");
  });

  it.each([
    ["an offer made twice", [will("EOR"), will("EOR")], [doIt("EOR")]],
    ["the end of what never began", [wont("ECHO"), dont("NAWS")], []],
    ["an offer withdrawn", [will("EOR"), wont("EOR"), wont("EOR")], [doIt("EOR"), dont("EOR")]],
    ["SGA", [will(3)], [dont(3)]],
    ["an option the wrong way round", [will("NAWS"), doIt("ECHO")], [dont("NAWS"), wont("ECHO")]],
  ])("answers %s", (_case, offers, answers) => {
    expect(new TestLink().feed(...offers).takeSent()).toEqual(bytes(...answers));
  });

  it.each([
    ["repeats a refused offer", will(99)],
    ["flips an option", bytes(will("EOR"), wont("EOR"))],
  ])("falls silent when a game %s at each answer", (_case, offer) => {
    const game = new TestLink();
    let rounds = 0;
    while (game.feed(offer).takeSent().length > 0 && rounds < 100) rounds++;
    expect(rounds).toBeLessThan(10);
    game.type("look").takeSent();
    expect(game.feed(offer).takeSent()).not.toHaveLength(0);
  });

  it("refuses what the operator has refused", () => {
    const game = new TestLink({ refused: ["MXP"] }).feed(will("MXP"), "<b>\n");
    expect(game.takeSent()).toEqual(dont("MXP"));
    expect(game.lines).toEqual(["<b>"]);
  });

  it("starts afresh after a copyover", () => {
    const offers = bytes(
      will("GMCP"),
      will("MSDP"),
      doIt("NAWS"),
      doIt("TTYPE"),
      sub("TTYPE", [1]),
    );
    const game = new TestLink().feed(offers);
    const first = game.takeSent();
    game.feed(wont("GMCP"), wont("MSDP"), dont("NAWS"), dont("TTYPE")).takeSent();
    expect(game.feed(offers).takeSent()).toEqual(first);
    expect(first.toString()).toMatch(/Core\.Hello.*Core\.Supports\.Set.*REPORT.HEALTH/s);
  });
});

describe("the terminal", () => {
  it("sends its size at once and at each change, with 255 doubled", () => {
    const game = new TestLink({}, { terminal: { cols: 255, rows: 50 } }).feed(doIt("NAWS"));
    expect(game.takeSent()).toEqual(bytes(will("NAWS"), hex("FF FA 1F 00 FF FF 00 32 FF F0")));
    game.link.setTerminal({ cols: 255, rows: 50 });
    game.link.setTerminal({ cols: 300, rows: 20 });
    expect(game.takeSent()).toEqual(sub("NAWS", [1, 44, 0, 20]));
  });

  it.each([
    [false, "MTTS 909"],
    [true, "MTTS 973"],
  ])("with screenReader %s, cycles through its types to %s", (screenReader, mtts) => {
    const game = new TestLink({}, { terminal: { cols: 80, rows: 24, screenReader } });
    game.feed(doIt("TTYPE")).takeSent();
    for (const name of ["MAID", "ANSI-256COLOR", mtts, mtts]) {
      expect(game.feed(sub("TTYPE", [1])).takeSent()).toEqual(sub("TTYPE", [0], name));
    }
  });

  it("tells MNES the player's address, and of a screen reader that is switched on", () => {
    const game = new TestLink().feed(doIt("MNES"));
    game.takeSent();
    expect(game.feed(sub("MNES", "\x01\0IPADDRESS\0USER")).takeSent()).toEqual(
      sub("MNES", "\0\0IPADDRESS\x01203.0.113.9\0USER"),
    );
    expect(
      game
        .feed(sub("MNES", [1]))
        .takeSent()
        .toString(),
    ).toMatch(/CLIENT_NAME.MAID.*203\.0\.113\.9/s);
    game.link.setTerminal({ cols: 80, rows: 24, screenReader: true });
    expect(game.takeSent()).toEqual(sub("MNES", "\x02\0MTTS\x01973"));
  });

  it.each([
    ["203.0.113.9", "127.0.0.1", "PROXY TCP4 203.0.113.9 127.0.0.1 5 23\r\n"],
    ["::ffff:203.0.113.9", "127.0.0.1", "PROXY TCP4 203.0.113.9 127.0.0.1 5 23\r\n"],
    ["2001:db8::1", "127.0.0.1", "PROXY TCP6 2001:db8::1 ::ffff:7f00:1 5 23\r\n"],
    ["1.2.3.4\r\nquit", "127.0.0.1", "PROXY UNKNOWN\r\n"],
  ])("writes a PROXY header for %j", (player, remoteAddress, header) => {
    expect(proxyHeader(player, { remoteAddress, localPort: 5, remotePort: 23 })).toBe(header);
  });
});

describe("a subnegotiation", () => {
  const start = hex("FF FA C9");
  const huge = "x".repeat(MAX_SUBNEGOTIATION_BYTES * 2);

  it.each([
    ["that ends", bytes("a", start, "A.B ", huge, hex("FF F0"), "\r\nafter\r\n")],
    ["that never ends", bytes("a", start, "A.B ", huge, "\r\nafter\r\n")],
  ])("over 1 MiB %s is dropped and logged", async (_case, input) => {
    const game = await new TestLink().feed(input).drained();
    expect(game.lines).toEqual(["a", "after"]);
    expect(game.packages("A.B")).toEqual([]);
    expect(game.logged).toEqual([expect.stringContaining("over 1 MiB")]);
  });

  it("that a command interrupts costs only its line", () => {
    const game = new TestLink().feedBytewise("a", start, "A.B {\r\nhi\r\n> ", GA, gmcp("C.D", 1));
    expect([game.lines, game.shownPrompt, game.latest("C.D")]).toEqual([["a", "hi"], "> ", 1]);
  });

  it("that is left open gives back the text that it swallowed", () => {
    vi.useFakeTimers();
    const game = new TestLink().feed("a", start, "A.B {\r\none\r\n");
    vi.advanceTimersByTime(1500);
    game.feed("two\r\n");
    vi.advanceTimersByTime(500);
    expect(game.feed("three\r\n").lines).toEqual(["a", "one", "two", "three"]);
  });

  it("may hold JSON of several lines", () => {
    const game = new TestLink().feedBytewise(sub("GMCP", 'A.B {\n"c": "\x1b[1m\n"\n}'));
    expect(game.latest("A.B")).toEqual({ c: "\x1b[1m\n" });
  });
});
