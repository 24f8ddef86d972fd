import { deflateSync } from "node:zlib";
import { isKnownPackage, packageSchemas, stripSgr } from "@maid/shared/protocol";
import fc from "fast-check";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { DIALECTS } from "../dialects/known";
import { COMMON_READERS } from "../dialects/readers";
import { bytes, EOR, GA, gmcp, hex, sub, will, wont, type Piece } from "./testing/bytes";
import { TestLink } from "./testing/test-link";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] }));
afterEach(() => void vi.useRealTimers());

const streamOf = (pieces: Piece[], noise: fc.Arbitrary<Piece> = fc.constant("x")) =>
  fc
    .array(fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...pieces) }, noise), {
      maxLength: 40,
      size: "max",
    })
    .map((chosen) => bytes(...chosen));
const anyBytes = fc.uint8Array({ maxLength: 6 }).map((array) => Buffer.from(array));

const TEXT = ["a", "word ", "é", "😀", [0xe9], "\r\n", "\n\r", "\r", "\0", "> ", "#$#mcp "];
const ESCAPES = [
  "\x1b",
  "[",
  "]",
  "\x1b[",
  "1;31",
  "38;5;",
  "38:2:",
  "m",
  "\x1b[0m",
  "\x07",
  "?",
  "\\",
  "3C",
  "\x1bP",
];
const TELNET = [
  [255],
  [250],
  [240],
  [251],
  [253],
  [201],
  [24],
  [42],
  [39],
  [70],
  [1],
  GA,
  EOR,
  hex("FF FA"),
  hex("FF F0"),
];
const MXP = [
  "<",
  ">",
  "</",
  "&",
  ";",
  '"',
  "'",
  "=",
  " ",
  "<send>",
  "</send>",
  "<b>",
  "<c red>",
  "<e ",
  "</e>",
  "<br>",
  "&e;",
  "&lt;",
  "<!--",
  "-->",
  "<!EL e '<send &n;><e>' ATT=n>",
  "<!EN e '<b>&e;'>",
  ...[0, 1, 2, 3, 4, 5, 6, 7].map((mode) => `\x1b[${mode}z`),
];
const MSDP = [
  [1],
  [2],
  [3],
  [4],
  [5],
  [6],
  "ROOM",
  "EXITS",
  "VNUM",
  "HEALTH",
  "AFFECTS",
  "__proto__",
  "7",
];
const EVENTS = [
  GA,
  EOR,
  will("ECHO"),
  wont("ECHO"),
  gmcp("Char.Vitals", { hp: 1 }),
  gmcp("X.Y", "ÿ"),
  sub("MSDP", "\x01MANA\x025"),
  hex("FF FF"),
];

async function play(packets: Buffer[]) {
  const game = new TestLink().feed(will("MXP"), will("GMCP"), will("MCCP2"));
  for (const packet of packets) await game.feed(packet).drained();
  return game.hangUp();
}

function split(stream: Buffer, cuts: number[]) {
  const points = [0, ...cuts.map((cut) => cut % (stream.length + 1)).sort((a, b) => a - b)];
  return points.map((start, index) => stream.subarray(start, points[index + 1]));
}

const outcome = (game: TestLink) => [game.lines, game.channelLines, game.links, game.of("gmcp")];
const cuts = fc.array(fc.nat(), { maxLength: 30, size: "max" });

it("gives the same lines and packages however a stream is split", async () => {
  const streams = streamOf([...TEXT, ...ESCAPES, ...MXP, ...EVENTS], fc.constantFrom(...TELNET));
  const property = fc.asyncProperty(streams, cuts, async (stream, points) => {
    const whole = outcome(await play([stream]));
    expect(outcome(await play(split(stream, points)))).toEqual(whole);
    expect(outcome(await play([...stream].map((byte) => Buffer.of(byte))))).toEqual(whole);
  });
  await fc.assert(property, { numRuns: 500 });
});

it("gives the same from a compressed stream, however that is split", async () => {
  const streams = streamOf([...TEXT, ...EVENTS]);
  const property = fc.asyncProperty(streams, streams, cuts, async (packed, plain, points) => {
    const stream = bytes(sub("MCCP2"), deflateSync(packed), plain);
    expect(outcome(await play(split(stream, points)))).toEqual(
      outcome(await play([packed, plain])),
    );
  });
  await fc.assert(property, { numRuns: 60 });
});

function expectSound(game: TestLink) {
  expect(game.of("end")).toMatchObject([{ reason: "The game closed the connection." }]);
  expect(game.plainLines.at(-1)).toBe("still here");
  for (const { text } of [...game.of("text"), ...game.of("prompt")]) {
    expect(stripSgr(text)).not.toMatch(/[\x00-\x08\x0b-\x1f\x7f-\x9f]/);
  }
  for (const link of game.links) expect(link.label).toMatch(/^[^\n]+$/);
  for (const { name, data } of game.of("gmcp")) {
    if (isKnownPackage(name)) expect(packageSchemas[name].parse(data)).toEqual(data);
  }
}

it.each([
  ["telnet", streamOf([...TELNET, ...TEXT], anyBytes)],
  ["escapes", streamOf([...ESCAPES, ...TEXT], anyBytes)],
  ["MXP", streamOf([...MXP, ...TEXT], fc.string({ maxLength: 4 }))],
  ["MSDP", streamOf(MSDP, fc.string({ maxLength: 4 })).map((payload) => sub("MSDP", payload))],
])("survives fuzzed %s, and shows what follows", async (_parser, streams) => {
  const property = fc.asyncProperty(streams, async (stream) => {
    expectSound(await play([stream, bytes("  \r\nstill here\r\n")]));
  });
  await fc.assert(property, { numRuns: 400 });
});

it("gives only our shapes, whatever a package of any dialect holds", () => {
  const key = fc.constantFrom(
    ..."id name hp maxhp tnl exits n items item location text channel sender coords x y attrib players npcs effects type url __proto__ constructor".split(
      " ",
    ),
  );
  const { body } = fc.letrec((tie) => ({
    body: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom<unknown>(
        null,
        true,
        -1,
        1e308,
        "",
        "inv",
        "room",
        "1,2,3,4",
        "w",
        "\x1b[2J\0",
      ),
      fc.array(tie("body"), { maxLength: 3 }),
      fc.dictionary(key, tie("body"), { maxKeys: 6 }),
    ),
  }));
  for (const dialect of DIALECTS) {
    const name = fc.constantFrom(...COMMON_READERS.keys(), ...Object.keys(dialect.readers ?? {}));
    const property = fc.property(fc.array(fc.tuple(name, body), { minLength: 10 }), (packages) => {
      const game = new TestLink({ profile: { dialect } }).feed(will("GMCP"));
      for (const [packageName, data] of packages) game.feedBytewise(gmcp(packageName, data));
      vi.runAllTimers();
      expectSound(game.feed("still here\n").hangUp());
    });
    fc.assert(property, { numRuns: 25 });
  }
});
