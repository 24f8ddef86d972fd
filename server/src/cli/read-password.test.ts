import { PassThrough } from "node:stream";
import { expect, it } from "vitest";
import { readPassword } from "./read-password";

function read(typed: string, isTTY: boolean) {
  const input = Object.assign(new PassThrough(), { isTTY });
  const screen = new PassThrough();
  const password = readPassword(input, screen);
  input.end(typed);
  return { password, shown: () => String(screen.read() ?? "") };
}

it.each([" two words ", " two words \n", " two words \r\nmore"])(
  "takes the first line of a pipe: %j",
  async (text) => {
    const { password, shown } = read(text, false);
    expect([await password, shown()]).toEqual([" two words ", ""]);
  },
);

it("asks twice at a terminal, and shows nothing that is typed", async () => {
  const { password, shown } = read("secrex\x7ft\rsecret\r", true);
  expect([await password, shown()]).toEqual(["secret", "Password: \nThe same again: \n"]);
});

it.each([
  ["one\rother\r", true, "differ"],
  ["half\x03", true, "No password"],
  ["", false, "No password"],
])("refuses %j", async (typed, isTTY, words) => {
  await expect(read(typed, isTTY).password).rejects.toThrow(words);
});
