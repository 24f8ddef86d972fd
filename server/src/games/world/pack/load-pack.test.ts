import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { FILES, loadEdited, testPack, writePack, type Edit } from "../testing/test-pack";
import { testWorld } from "../testing/test-world";
import { loadPack } from "./load-pack";

function folder() {
  const dir = mkdtempSync(path.join(tmpdir(), "maid-pack-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  return dir;
}

it.each<[...Edit, string]>([
  [
    "north: barn",
    "north: bran",
    'rooms.yaml:11: exit "north" of "yard" leads to "bran", which is no room. Did you mean "barn"?',
  ],
  ["north: barn", "n: barn", 'rooms.yaml:11: exit "n" of "yard" is abbreviated. Write "north".'],
  [
    "details:",
    "detials:",
    'rooms.yaml:7: "detials" of room "yard" is no field. Did you mean "details"?',
  ],
  [
    "    description: Straw.\n",
    "",
    'rooms.yaml:15: "description" of room "barn" is missing. Add it.',
  ],
  [
    "[key, anvil]",
    "[key, piano]",
    'rooms.yaml:20: "items.2.item" of room "barn" names "piano", which is no item. Define it under "items".',
  ],
  ["door: iron door, ", "", 'rooms.yaml:12: exit "east" of "yard" has a key but no door.'],
  [
    "{ northeast: den }",
    "{ south: { to: den, oneWay: true } }",
    'has no way back, since south of "barn" is "den". Add "oneWay: true".',
  ],
  ["Bell.Rung", "Bell.Rang", 'which is not declared. Did you mean "Bell.Rung"?'],
  ["Rung] }]", "Rung] }, { name: Core, messages: [Input] }]", "is one of MAID's own."],
  [
    "start: yard",
    "start: constructor",
    'pack.yaml:6: "start" names "constructor", which is no room.',
  ],
  [
    "stick: 1",
    "stik: 1",
    'pack.yaml:8: "kit.stik" names "stik", which is no item. Did you mean "stick"?',
  ],
  ["format: 1", "format: 2", 'pack.yaml:2: "format" must be 1. A later format needs a later MAID.'],
  ["hp: 20", "hp: lots", '"hp" of monster "mouse" must be a number.'],
  ["npcs: [tom]", "npcs:", "is empty. Give it a value, or remove it."],
  ["start: yard", "start: YARD", 'Did you mean "yard"?'],
  ["hp: 20", "hp: 0", "is too small. The least is 1."],
  ["type: key", "type: kye", 'cannot be "kye". Did you mean "key"?'],
  ["Dust.", '"Dust\\e[2J"', "holds a control character. Remove it."],
  ["  well:", "  __proto__: {}\n  well:", 'room "__proto__" is not an id.'],
  ["recipes:", "recipies:", 'things.yaml:12: "recipies" is no section. Did you mean "recipes"?'],
  ["recipes:", "rooms: { well: {} }\nrecipes:", "is already defined at rooms.yaml:27. Rename one."],
  ["  well:", "  den: {}\n  well:", "rooms.yaml:29: this key is used twice."],
  ["    name: The Barn", "\tname: The Barn", "rooms.yaml:16: this line is indented with a tab"],
  ["name: The Barn", "name: The: Barn", "rooms.yaml:16: this is not YAML"],
  ["door: iron door, ", "door: big, iron door, ", "put quotes round text that holds a comma."],
  ["npcs: [tom]", "npcs: &loop [*loop]", "an alias is undefined, circular or used too often."],
  ["needs: { flour: 2 }, ", "", "makes something from nothing."],
  ["giver: ida", "giver: ida\n    after: mice", "leads round to the quest itself."],
  ["collect: tail", "collect: tail, kill: bear", "needs exactly one of"],
  [/races:\n.*\n/, "", "the pack has no races."],
])("names the one fault when %s becomes %j", (from, to, expected) => {
  expect(loadEdited([from, to]).faults).toEqual([expect.stringContaining(expected)]);
});

it("reports every fault, in every file", () => {
  const { faults } = loadEdited(
    ["hp: 20", "hp: -1"],
    ["npcs: [tom]", "npcs: [tim]"],
    ["coins: 20", "coins: x"],
  );
  expect(faults.map((fault) => fault.split(":")[0]).sort()).toEqual([
    "pack.yaml",
    "people.yaml",
    "rooms.yaml",
  ]);
});

it.each<[string, (text: string) => string | Buffer]>([
  ["a byte-order mark", (text) => `\ufeff${text.trimStart()}`],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["no-break spaces after keys", (text) => text.replace(/^( *\w+:) /gm, "$1\u00a0")],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
])("reads files with %s", async (_case, rewrite) => {
  const dir = folder();
  for (const [name, text] of Object.entries(FILES))
    writeFileSync(path.join(dir, name), rewrite(text));
  expect((await loadPack(dir)).pack).toEqual(testPack());
});

it("says what is wrong with a folder or a file that cannot be read", async () => {
  const dir = folder();
  expect((await loadPack(path.join(dir, "nowhere"))).faults[0]).toContain(
    "cannot be read (no such file or folder)",
  );
  expect((await loadPack(dir)).faults[0]).toContain("pack.yaml:1: the file is missing");
  writePack(dir);
  writeFileSync(path.join(dir, "._rooms.yaml"), "\0\0");
  writeFileSync(path.join(dir, "old.yml"), Buffer.from("\n# caf\xe9", "latin1"));
  mkdirSync(path.join(dir, "odd.yaml"));
  expect((await loadPack(dir)).faults).toEqual([
    "odd.yaml:1: cannot be read (it is a folder). Make it a readable file.",
    "old.yml:2: is not UTF-8. Save it as UTF-8.",
  ]);
});

it("either refuses a mangled pack, a line for each fault, or can play it", () => {
  const tokens = [
    ...new Set(
      Object.values(FILES)
        .join()
        .match(/[\w.]+/g),
    ),
  ];
  const token = fc.constantFrom(...tokens);
  const junk = fc.constantFrom(
    "",
    "null",
    "[]",
    "{}",
    "-1",
    "1e99",
    ".nan",
    "__proto__",
    "constructor",
    '"\\n"',
  );
  fc.assert(
    fc.property(token, fc.oneof(token, junk), fc.constantFrom("", "g"), (from, to, flags) => {
      const { pack, faults } = loadEdited([new RegExp(`\\b${from}\\b`, flags), to]);
      for (const fault of faults) expect(fault).toMatch(/^\w+\.yaml:\d+: .+[.?]$/);
      if (!pack) return;
      const { join, pass } = testWorld(pack);
      join().type("look", "get all", "i", "list", "recipes", "talk", "1", "quests", "n", "attack");
      pass(10);
    }),
    { numRuns: 60 },
  );
});
