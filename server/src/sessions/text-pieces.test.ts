import { stripSgr } from "@maid/shared/protocol";
import fc from "fast-check";
import { expect, it } from "vitest";
import { MAX_PAYLOAD_BYTES } from "./frames";
import { Outbox } from "./outbox";
import { splitText } from "./text-pieces";

it("splits only between lines, and loses none, blank ones included", () => {
  const lines = fc.array(fc.stringMatching(/^[ab]{0,12}$/), { minLength: 1 });
  fc.assert(
    fc.property(lines, fc.integer({ min: 1, max: 30 }), (given, maxLength) => {
      const pieces = splitText({ text: given.join("\n"), channel: "main" }, maxLength);
      expect(pieces.flatMap((piece) => piece.text.split("\n"))).toEqual(given);
      for (const { text } of pieces.filter((piece) => piece.text.includes("\n"))) {
        expect(text.length).toBeLessThanOrEqual(maxLength);
      }
    }),
  );
});

it("gives each piece its own colour and links", () => {
  const links = [{ start: 8, end: 13, command: "north" }];
  expect(
    splitText({ text: "\x1b[31mred\nand north\x1b[0m\nplain", channel: "main", links }, 9),
  ).toEqual([
    { text: "\x1b[31mred", channel: "main" },
    {
      text: "\x1b[31mand north\x1b[0m",
      channel: "main",
      links: [{ start: 4, end: 9, command: "north" }],
    },
    { text: "plain", channel: "main" },
  ]);
});

it("breaks a line that no message could hold, between whole characters and codes", () => {
  const text = "\x1b[1m🐉a".repeat(40_001);
  const pieces = splitText({ text, channel: "main" }, 1000);
  expect(pieces.map((piece) => stripSgr(piece.text)).join("")).toBe(stripSgr(text));
  for (const piece of pieces) {
    expect(Buffer.byteLength(JSON.stringify(piece))).toBeLessThanOrEqual(MAX_PAYLOAD_BYTES);
    expect(stripSgr(piece.text)).toMatch(/^[🐉a]+$/u);
  }
});

it("joins neighbouring text only where nothing would change", () => {
  const outbox = new Outbox(1000);
  for (const text of ["a", "\x1b[31mb\x1b[0m", "\x1b[31mleft open", "c"]) {
    outbox.addText({ text, channel: "main" });
  }
  for (const text of ["> ", "> "]) outbox.addText({ text, channel: "prompt" });
  expect(outbox.take().map((entry) => entry.kind === "text" && entry.piece.text)).toEqual([
    "a\n\x1b[31mb\x1b[0m\n\x1b[31mleft open",
    "c",
    "> ",
    "> ",
  ]);
});

it("keeps the text of a short line whose links no message could hold", () => {
  const links = [{ start: 0, end: 5, command: "x".repeat(MAX_PAYLOAD_BYTES) }];
  expect(splitText({ text: "north", channel: "main", links }, 1000)).toEqual([
    { text: "north", channel: "main" },
  ]);
});
