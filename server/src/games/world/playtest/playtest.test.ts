import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { defaultPackDir, packageRoot } from "../../../paths";
import { DIRECTIONS } from "../directions";
import { buildPack, loadPack } from "../pack/load-pack";
import type { Pack } from "../pack/pack";
import { parseSource } from "../pack/source-file";
import { testPack, type Edit } from "../testing/test-pack";
import { testWorld } from "../testing/test-world";
import { playtest } from "./playtest";
import { reportOn } from "./report";

const reportFor = (pack: Pack) => reportOn(pack, playtest(pack, 1));

it("finds keys and hidden ways, and reports the same from the same seed", () => {
  const report = reportFor(testPack());
  expect(report.passed).toBe(true);
  expect(report.lines[0]).toContain("1 of 1 quest, 5 of 5 rooms");
  expect(reportFor(testPack())).toEqual(report);
});

it.each<[string, Edit, string]>([
  ["no exit leads to a room", [/ +down:.*\n/, ""], 'Unreachable room: "well".'],
  [
    "a key is behind its own door",
    [/\[key, anvil\]([^]*)\[ring,/, "[anvil]$1[key,"],
    'Unreachable room: "vault".',
  ],
  [
    "nothing drops a quest's item",
    ["tail: 1, ", ""],
    'Quest "mice" cannot be finished: stuck on "Bring a tail", at 0 of 1.',
  ],
  [
    "a giver is in no room",
    ["npcs: [ida]", ""],
    'Quest "mice" cannot be finished: its giver, "ida", is in no room that can be reached.',
  ],
  [
    "a monster is too strong",
    ["kill: mouse", "kill: bear"],
    'Quest "mice" cannot be finished: stuck on "Kill mice", at 0 of 2.',
  ],
])("fails a pack in which %s", (_case, edit, line) => {
  const report = reportFor(testPack(edit, ["coins: 20", "maxLevel: 3"]));
  expect(report.lines).toContain(line);
  expect(report.passed).toBe(false);
});

it("passes the pack that the manual teaches", () => {
  const manual = readFileSync(path.join(packageRoot, "docs/packs.md"), "utf8");
  const blocks = [...manual.matchAll(/```yaml\n# (\S+\.yaml)\n([^]*?)```/g)];
  const { pack, faults } = buildPack(blocks.map(([, name, text]) => parseSource(name!, text!)));
  expect(faults).toEqual([]);
  const { lines, passed } = reportFor(pack!);
  expect(passed, lines.join("\n")).toBe(true);
});

describe("the pack that ships", async () => {
  const { pack, faults } = await loadPack(defaultPackDir);
  if (!pack) throw new Error(faults.join("\n"));

  it("can be finished by every class, and pays within a minute", () => {
    const runs = playtest(pack, 1);
    const { lines, passed } = reportOn(pack, runs);
    expect(passed, lines.join("\n")).toBe(true);
    for (const { firstRewardMs } of runs) expect(firstRewardMs).toBeLessThan(60_000);
  });

  it("lies flat on a map, with each room in a spot of its own and each exit one step long", () => {
    const rooms = [...pack.rooms.values()];
    expect(new Set(rooms.map(({ at }) => at!.join())).size).toBe(rooms.length);
    for (const { id, at, exits } of rooms) {
      for (const [name, { to }] of exits) {
        const there = DIRECTIONS.get(name)?.step.map((step, axis) => at![axis]! + step);
        if (there) expect(pack.rooms.get(to)!.at, `${name} of ${id}`).toEqual(there);
      }
    }
  });

  it("takes the ticket from a player who won it before being asked to", () => {
    const { type, character } = testWorld(pack).join();
    character.quests.set("lens", { done: true, progress: new Map() });
    character.items.set("ticket", 1);
    type(..."n n n n n n u n u".split(" "), "ask perigee about the ticket", "recall");
    expect(type(..."s s s s s d w".split(" "), "talk whelk")).toContain("complete: By Ticket Only");
  });

  it("lets many newcomers do the first quest at once, with no waiting", () => {
    const { join } = testWorld(pack);
    const guests = Array.from({ length: 30 }, (_, index) => join(`Guest${index}`));
    for (const step of [
      "talk maud",
      "answer Can I help?",
      "north",
      "get kettle",
      "south",
      "talk maud",
    ]) {
      for (const { type } of guests) type(step);
    }
    expect(guests.filter(({ senses }) => !senses.hasFinished("kettle"))).toEqual([]);
  });
});
