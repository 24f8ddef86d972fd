import { readFileSync } from "node:fs";
import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { groupSchema } from "../rules/schema";
import { hearing, typing } from "../testing/rules";
import { ImportError } from "./faults";
import { fromPcre } from "./pcre";
import { LARGEST_IMPORT_BYTES } from "./read-import";
import { bookFor, read, skips } from "./testing/reading";

const sample = (name: string, encoding: BufferEncoding = "utf8") =>
  readFileSync(new URL(`testing/${name}`, import.meta.url), encoding);
const SAMPLES = {
  tintin: sample("ranger.tin"),
  mush: sample("cleric.mcl", "latin1"),
  mudlet: sample("thief.xml"),
};

const withoutIds = (value: unknown) =>
  JSON.stringify(value, (key, part) => (key === "id" ? undefined : part));
function faultOf(content: string | Uint8Array) {
  try {
    read(content);
  } catch (error) {
    if (error instanceof ImportError) return { reason: error.reason, ...error.where };
    throw error;
  }
}

describe("imported rules", () => {
  it.each([
    ["tintin", "k rat", ["kill rat"]],
    ["tintin", "stow gem", ["get gem", "put gem sack"]],
    ["tintin", "look", ["look", "exits"]],
    ["tintin", "nap", ["sleep", "say zzz", { type: "wait", seconds: 0.2 }, "wake", "stand"]],
    [
      "mush",
      "t orc;smite",
      [{ type: "set", name: "target", text: "orc" }, "cast smite orc", "say 100% done; honest"],
    ],
    ["mush", "temple", ["n", "n", "open door", "e"]],
    [
      "mudlet",
      "mark Bob;bs",
      [{ type: "set", name: "victim", text: "Bob" }, "sneak", "backstab Bob"],
    ],
    ["mudlet", "VAN", ["flee", "hide"]],
  ] as const)("%s: typing %j", async (format, line, steps) => {
    expect(await typing(bookFor(SAMPLES[format]), line)).toEqual(steps);
  });

  it.each([
    ["tintin", "Bob gives you a bun.", ["thank Bob for the a bun"]],
    ["tintin", "You are thirsty, with 5 coins in a purse", ["drink flask", "drink flask"]],
    ["tintin", "I see 25 coins in the purse", ["say 25"]],
    ["mush", "Bob bows to you.", ["bow Bob"]],
    ["mush", "BOB IS HURT", ["cast cure BOB"]],
    ["mudlet", "Bob falls asleep.", ["steal coins Bob"]],
  ] as const)("%s: hearing %j", async (format, line, steps) => {
    expect(await hearing(bookFor(SAMPLES[format]), line)).toEqual(steps);
  });

  it.each([
    [
      "tintin",
      ["F5", "Numpad8"],
      [300],
      [
        "4 setting",
        "5 setting",
        "5 loose",
        "8 password",
        "32 command",
        "33 password",
        "34 command",
      ],
    ],
    ["mush", ["Shift+F7", "Ctrl+Numpad8"], [300], ["7 password", "23 script", "39 schedule"]],
    ["mudlet", ["Ctrl+F8"], [], ["34 script", "47 chain", "83 variable", "91 script"]],
  ] as const)("%s: keys, timers and what is skipped", (format, keys, seconds, skipped) => {
    const book = bookFor(SAMPLES[format]);
    expect(book.all("key").map(({ key }) => key)).toEqual(keys);
    expect(book.all("timer").map((timer) => timer.seconds)).toEqual(seconds);
    expect(skips(SAMPLES[format])).toEqual(skipped);
  });

  it("respells Perl's expressions", () => {
    expect(fromPcre("(?i)\\A(?P<a>[[:digit:]]++)(?#x)\\Qa.b\\E[]x](?>y)(z)\\z")).toEqual({
      pattern: "^(?<a>[0-9]+)a\\.b[\\]x](?:y)(z)$",
      ignoreCase: true,
      groups: ["a", undefined],
    });
  });
});

describe.each(Object.entries(SAMPLES))("a %s file", (_format, text) => {
  const clean = withoutIds(read(text));
  const utf16 = (content: string) => Buffer.from(content, "utf16le");

  it.each([
    ["a BOM", `\ufeff${text}`],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["CR", text.replaceAll("\n", "\r")],
    ["Latin-1", Buffer.from(text, "latin1")],
    ["UTF-16", utf16(`\ufeff${text}`)],
    ["UTF-16 with no mark", utf16(text)],
    ["big-endian UTF-16", utf16(`\ufeff${text}`).swap16()],
    [
      "capitals",
      text.replace(/(?<=^#|<\/?)[a-z_]+(?=[\s>])(?!>\\w)|\w+="(y|yes)"/gim, (word) =>
        word.toUpperCase(),
      ),
    ],
    [
      "a zip around it",
      zipSync({
        "config.lua": Buffer.from("x"),
        "a.XML": Buffer.from(text),
        "maps/b.xml": Buffer.from("<"),
      }),
    ],
  ])("is the same with %s", (_variant, content) => {
    expect(withoutIds(read(content))).toBe(clean);
  });

  it("leaves no trace of a password", () => {
    expect(clean).not.toMatch(/hunter2|aHVudGVyMg/);
    expect(clean).toContain("Café");
  });

  it("gives valid rules or a named fault, however it is damaged", () => {
    const edit = fc.tuple(
      fc.nat(text.length),
      fc.nat(12),
      fc.constantFrom("", "{", "}", "%", "\\", "(", '"', "<", "$", ";", "\n", "9"),
    );
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 3 }), (edits) => {
        const damaged = edits.reduce(
          (all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut),
          text,
        );
        const fault = faultOf(damaged);
        if (!fault) for (const group of read(damaged).groups) groupSchema.parse(group);
        else if (fault.reason !== "unknown") expect(fault.line).toBeGreaterThan(0);
      }),
      { numRuns: 200 },
    );
  });
});

it.each([
  ["#alias {a} {b}\n\n#alias {c} {d\n#alias {e} {f}", { reason: "unclosed", line: 3 }],
  ["#alias {a} {b}\n#alias {c} d}", { reason: "unopened", line: 2 }],
  ["#alias {a} {b}\n/* note", { reason: "comment", line: 2 }],
  [
    '<muclient>\n<world password="x">\n</muclient>',
    { reason: "xml", line: 3, detail: "Missing end tag for element world" },
  ],
  [
    '<!DOCTYPE a [<!ENTITY e SYSTEM "file">]>\n<muclient>&e;</muclient>',
    { reason: "xml", line: 2 },
  ],
  ["<html></html>", { reason: "unknown" }],
  ["Dear diary", { reason: "unknown" }],
  ["", { reason: "empty" }],
  ["PK and then nothing", { reason: "zip" }],
])("refuses %j", (content, fault) => expect(faultOf(content)).toMatchObject(fault));

it.each([
  "#action {By what name do you wish} {Rowan;hunter2}",
  "#alias {login} {Rowan;hunter2}",
  "#macro {\\eOP} {connect Rowan hunter2}",
  "#alias {setup} {#var my_pw hunter2}",
])("discards the password in %s", (script) => {
  expect(skips(script)).toEqual(["1 password"]);
  expect(JSON.stringify(read(script))).not.toContain("hunter2");
});

it("lists MUSHclient's own menu once, and not its file of constants", () => {
  const macros = ["north", "who", "F2"].map(
    (name) => `<macro name="${name}"><send>x</send></macro>`,
  );
  const includes = ["constants.lua", "mine.xml"].map((name) => `<include name="${name}"/>`);
  const file = ["<muclient>", ...macros, ...includes, "</muclient>"].join("\n");
  expect(skips(file)).toEqual(["2 setting", "6 include"]);
  expect(bookFor(file).rules).toMatchObject([{ key: "F2" }]);
});

it("refuses more than 20 MB, packed or unpacked", () => {
  expect(faultOf(new Uint8Array(LARGEST_IMPORT_BYTES + 1))).toEqual({ reason: "tooBig" });
  const zip = Buffer.from(
    zipSync(
      { "a.xml": Buffer.from(SAMPLES.mudlet), "b.wav": new Uint8Array(30_000) },
      { level: 0 },
    ),
  );
  // The size unpacked, as the directory's last entry declares it.
  zip.writeUInt32LE(LARGEST_IMPORT_BYTES, zip.lastIndexOf("PK\x01\x02") + 24);
  expect(faultOf(zip)).toEqual({ reason: "tooBig" });
});

it("does not turn MUSHclient's one-shot trigger into one that fires for ever", () => {
  const trigger = '<trigger enabled="y" one_shot="y" match="a"><send>b</send></trigger>';
  expect(skips(`<triggers>${trigger}</triggers>`)).toEqual(["1 once"]);
});
