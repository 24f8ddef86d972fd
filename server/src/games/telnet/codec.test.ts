import { expect, it } from "vitest";
import { isUsableEncoding } from "./codec";
import { bytes, doIt, GA, hex, sub, will } from "./testing/bytes";
import { TestLink } from "./testing/test-link";

it.each([
  ["utf-8", "café ☃", "63 61 66 C3 A9 20 E2 98 83"],
  ["latin1", "Grün", "47 72 FC 6E"],
  ["latin1", "aÿb", "61 FF FF 62"],
  ["cp437", "╔═╗", "C9 CD BB"],
  ["cp1251", "Моя", "CC EE FF FF"],
  ["gbk", "你好", "C4 E3 BA C3"],
  ["big5", "許功", "B3 5C A5 5C"],
])("speaks %s in both directions: %s", (encoding, text, encoded) => {
  const game = new TestLink({ encoding }).feedBytewise(hex(encoded), "\r\n").type(text);
  expect(game.lines).toEqual([text]);
  expect(game.takeSent()).toEqual(bytes(hex(encoded), "\r\n"));
});

it("reads a 255 that the game forgot to double", () => {
  expect(new TestLink({ encoding: "cp1251" }).feed(hex("EC EE FF 21 0A")).lines).toEqual(["моя!"]);
});

it.each([
  ["a character split between packets", "63 61 66 C3 A9", "café"],
  ["Latin-1 among UTF-8", "E9 20 C3 A9 20 E2 66", "é é âf"],
  ["an overlong form", "C0 AF E0 A0", "À¯à\u00a0"],
  ["a surrogate", "ED A0 BD", "í\u00a0½"],
])("by default reads %s", (_case, encoded, text) => {
  expect(new TestLink().feed(hex(encoded), "\n").lines).toEqual([text]);
  expect(new TestLink().feedBytewise(hex(encoded), "\n").lines).toEqual([text]);
});

it("shows a Latin-1 letter that ends a prompt", () => {
  expect(new TestLink().feed(hex("63 61 66 E9"), GA).shownPrompt).toBe("café");
});

it("by default writes UTF-8, or Latin-1 to a game that has written only that", () => {
  expect(new TestLink().type("ü").takeSent()).toEqual(hex("C3 BC 0D 0A"));
  expect(new TestLink().feed(hex("47 72 FC 6E")).type("ü").takeSent()).toEqual(hex("FC 0D 0A"));
});

it.each([
  ["auto", ";ISO-8859-1;UTF-8", "UTF-8", "C3 A9"],
  ["auto", " US-ASCII CP437", "CP437", "82"],
  ["auto", "[TTABLE]\x01;UTF-16;ISO-8859-1", "ISO-8859-1", "E9"],
  ["latin1", ";UTF-8;ISO-8859-1", "ISO-8859-1", "E9"],
])("with encoding %s, takes from %j the charset %s", (encoding, offer, name, encoded) => {
  const game = new TestLink({ encoding }).feed(will("CHARSET"), sub("CHARSET", [1], offer));
  expect(game.takeSent()).toEqual(bytes(doIt("CHARSET"), sub("CHARSET", [2], name)));
  expect(game.feed(hex(encoded), "\n").lines).toEqual(["é"]);
  expect(game.type("é").takeSent()).toEqual(bytes(hex(encoded), "\r\n"));
});

it.each([
  ["auto", ";KLINGON;constructor;__proto__"],
  ["auto", ""],
  ["cp1251", ";UTF-8"],
])("with encoding %s, rejects the offer %j", (encoding, offer) => {
  const game = new TestLink({ encoding }).feed(sub("CHARSET", [1], offer));
  expect(game.takeSent()).toEqual(sub("CHARSET", [3]));
});

it("takes only encodings that leave ASCII alone", () => {
  const names = ["koi8-r", "shift_jis", "utf-16le", "base64", "hex", "nonsense"];
  expect(names.filter(isUsableEncoding)).toEqual(["koi8-r", "shift_jis"]);
});
