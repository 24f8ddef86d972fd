import fc from "fast-check";
import { expect, it } from "vitest";
import { COMMAND_WORDS } from "../commands/registry";
import { testWorld } from "../testing/test-world";
import { seededRandom } from "./random";
import type { World } from "./state";

type Tally = Record<string, number>;

/** Every coin and item that exists, wherever it is. */
function census(world: World): Tally {
  const tally: Tally = {};
  const add = (id: string, count: number) => {
    expect(Number.isSafeInteger(count) && count >= 0, `${count} of ${id}`).toBe(true);
    tally[id] = (tally[id] ?? 0) + count;
  };
  for (const { character } of world.actors.values()) {
    add("coins", character.coins);
    character.items.forEach((count, id) => add(id, count));
    character.equipment.forEach((id) => add(id, 1));
  }
  for (const { ground } of world.places.values()) ground.forEach((count, id) => add(id, count));
  return tally;
}

/** What the test pack says that each event brings into the world, and takes out of it. */
const PRICES: Tally = { bun: 4, flour: 2, stick: 6, sword: 15, ring: 8, band: 8 };
const SOURCES: [RegExp, (item: string, count: number) => Tally][] = [
  [/^You buy \w+ (\w+)(?: \((\d+)\))?/gm, (item, n) => ({ [item]: n, coins: -n * PRICES[item]! })],
  [
    /^You sell \w+ (\w+)(?: \((\d+)\))?/gm,
    (item, n) => ({ [item]: -n, coins: n * Math.floor(PRICES[item]! / 2) }),
  ],
  [/^You make/gm, () => ({ bun: 2, flour: -2 })],
  [/^Yum/gm, () => ({ bun: -1 })],
  [/^You gain 20 experience/gm, () => ({ coins: 3, flour: 1 })],
  [/^You gain .* a tail/gm, () => ({ tail: 1 })],
  [/^Quest complete/gm, () => ({ coins: 10, sword: 1, tail: -1 })],
  [/You have (lost) (\d+) coin/g, (_lost, n) => ({ coins: -n })],
];

const noun = fc.constantFrom(
  ...Object.keys(PRICES),
  "key",
  "tail",
  "anvil",
  "coins",
  "all",
  "mouse",
);
const count = fc.constantFrom(
  "",
  "",
  "",
  "1",
  "2",
  "3",
  "all",
  "0",
  "-1",
  "1e3",
  "0.5",
  "999999999",
);
const verb = fc.constantFrom("get", "get", "drop", "buy", "sell", "wear", "remove", "use", "craft");
const words = (...parts: fc.Arbitrary<string>[]) =>
  fc.tuple(...parts).map((all) => [all.join(" ")]);
const errand = fc.constantFrom(
  ["recall"],
  ["recall", "n", "attack mouse"],
  ["recall", "n", "get key", "s", "e", "get all"],
  ["recall", "n", "ne", "attack bear"],
  ["recall", "talk ida", "1", "n", "talk tom", "attack mouse"],
  ["recall", "talk ida"],
  ["recall", "buy 2 flour", "craft bun"],
  ["flee"],
  ["give 3 coins to ann", "give 3 coins to bob"],
  ["give all buns to ann", "give all buns to bob"],
);
const commands = fc.oneof(
  { weight: 6, arbitrary: words(verb, count, noun) },
  {
    weight: 2,
    arbitrary: words(fc.constant("give"), count, noun, fc.constantFrom("to ann", "bob")),
  },
  { weight: 4, arbitrary: errand },
  words(
    fc.constantFrom(...COMMAND_WORDS.filter((word) => word !== "quit")),
    fc.oneof(noun, fc.string()),
  ),
  words(fc.string({ unit: "binary" })),
);
const step = fc.record({ who: fc.nat(1), commands, wait: fc.constantFrom<number>(0, 0, 0, 2, 14) });

/** One run that is sure to draw on every source, whatever the seed. */
const GRAND_TOUR = [
  ["buy 2 flour", "sell stick", "eat bun", "talk ida", "1", "craft bun"],
  ["north", "talk tom", "attack mouse"],
  ["attack mouse"],
  ["south", "talk ida", "arch", "attack bear"],
].map((commands) => ({ who: 0, commands, wait: 20 }));

it("makes no item or coin from nothing, and loses none, whatever is typed", () => {
  const exercised = new Set<RegExp>();
  fc.assert(
    fc.property(fc.nat(), fc.array(step, { minLength: 40, maxLength: 60 }), (seed, steps) => {
      const { world, join, pass } = testWorld(undefined, { random: seededRandom(seed) });
      const players = [join(), join("Bob")];
      const expected = census(world);
      const add = (change: Tally) => {
        for (const [id, by] of Object.entries(change)) expected[id] = (expected[id] ?? 0) + by;
      };
      for (const { who, commands, wait } of steps) {
        const { type, character } = players[who]!;
        for (const command of commands) {
          const before = new Map(character.taken);
          type(command);
          for (const [spot, at] of character.taken) {
            const earlier = before.get(spot);
            const hasRegrown = spot === "yard/flour" && at - earlier! >= 60_000;
            if (earlier === undefined || hasRegrown) add({ [spot.split("/")[1]!]: 1 });
          }
        }
        pass(wait);
      }
      for (const { screen } of players) {
        expect(screen.all.match(/^Quest complete/gm)?.length ?? 0).toBeLessThan(2);
        for (const [pattern, change] of SOURCES) {
          for (const [, item = "", n = "1"] of screen.all.matchAll(pattern)) {
            add(change(item, Number(n)));
            exercised.add(pattern);
          }
        }
      }
      const present = (tally: Tally) =>
        Object.entries(tally)
          .filter(([, n]) => n !== 0)
          .sort();
      expect(present(census(world))).toEqual(present(expected));
    }),
    { numRuns: 120, examples: [[1, GRAND_TOUR]] },
  );
  expect(SOURCES.map(([pattern]) => pattern).filter((each) => !exercised.has(each))).toEqual([]);
});
