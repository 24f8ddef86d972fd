import { expect, it } from "vitest";
import * as ws from "ws";
import { textFrames } from "./text-frames";

const { Sender } = ws as unknown as { Sender: { frame(data: Buffer, options: object): Buffer[] } };

it("frames messages exactly as ws does, at each boundary of length", () => {
  const lengths = [0, 1, 125, 126, 127, 65_535, 65_536, 300_000];
  const messages = [...lengths.map((length) => "x".repeat(length)), "é".repeat(63), "🐉\ud800"];
  const expected = messages.flatMap((message) =>
    Sender.frame(Buffer.from(message), { fin: true, opcode: 1 }),
  );
  expect(textFrames(messages).equals(Buffer.concat(expected))).toBe(true);
});
