import { expect, it } from "vitest";
import { testWorld } from "../testing/test-world";

it("keeps the client's inventory right with adds and removes alone", () => {
  const { type, senses, screen } = testWorld().join();
  type("drop bun", "get flour", "drop stick");
  expect(Object.fromEntries(senses.inventory)).toEqual({ bun: 1, flour: 1 });
  expect(senses.ground).toEqual(["bun", "stick"]);
  type("get all");
  expect(Object.fromEntries(senses.inventory)).toEqual({ bun: 2, flour: 1, stick: 1 });
  expect(screen.dataOf("Char.Items.List")).toHaveLength(2);
});

it("lays out the pack's items for each player, once or again after a time", () => {
  const { join, pass } = testWorld();
  const [ann, bob] = [join(), join("Bob")];
  ann.type("get flour");
  expect(ann.type("get flour")).toContain("There is no");
  expect(bob.type("get flour")).toBe("You pick up some flour.");
  pass(62);
  expect(ann.senses.ground).toEqual(["flour"]);
  ann.type("n", "get key");
  pass(1000);
  expect(ann.type("get key")).toContain("There is no");
});

it("lets anyone take what is dropped, until the room is swept", () => {
  const { join, pass } = testWorld();
  const [ann, bob] = [join(), join("Bob")];
  ann.type("drop all buns");
  expect(bob.type("take 1 bun")).toBe("You pick up a bun.");
  expect(ann.type("get 2 buns")).toContain("only 1");
  pass(15 * 60 + 2);
  expect(ann.senses.ground).toEqual(["flour"]);
});

it("refuses what is too heavy, and keeps keys in hand", () => {
  const { type, senses } = testWorld().join();
  expect(type("n", "get anvil")).toContain("too much");
  expect(type("get key", "drop key")).toContain("hold on");
  expect([senses.held("anvil"), senses.held("key")]).toEqual([0, 1]);
});

it("swaps a weapon, fills both ring slots, and takes a bonus back with its ring", () => {
  const { type, senses, character } = testWorld().join();
  expect(type("wield stick", "buy sword", "use sword")).toContain("in place of a stick");
  type("n", "get key", "s", "e", "get all", "wear ring", "wear band");
  expect(senses.equipment.map(({ id, slot }) => `${slot} ${id}`)).toEqual([
    "mainHand sword",
    "ring1 ring",
    "ring2 band",
  ]);
  expect(type("i")).toContain("a band (ring 2)");
  character.hp = 50;
  type("remove ring");
  expect(senses.vitals).toMatchObject({ hp: 40, maxHp: 40 });
  expect(type("wear bun")).toBe("You cannot wear a bun.");
});

it("buys at the price and sells at half", () => {
  const { type, senses } = testWorld().join();
  expect(type("list")).toContain("a sword: 15 coins (+4 attack)");
  expect(type("buy 3 buns")).toBe("You buy a bun (3) for 12 coins.");
  expect(type("buy sword")).toBe("That costs 15 coins, and you have 8.");
  expect(type("sell all buns")).toBe("You sell a bun (5) for 10 coins.");
  expect(senses.vitals.coins).toBe(18);
  expect(type("n", "sell stick")).toBe("No one here keeps a shop.");
});

it.each(["-1", "0", "1.5", "99999999999999999999"])("refuses the quantity %s", (count) => {
  const { join } = testWorld();
  const [ann] = [join(), join("Bob")];
  for (const command of [`buy ${count} bun`, `drop ${count} bun`, `give ${count} coins to bob`]) {
    expect(ann.type(command)).toBe("A quantity is a whole number, from 1 up.");
  }
});

it("gives items and coins to a player in the room", () => {
  const { join } = testWorld();
  const [ann, bob] = [join(), join("Bob")];
  ann.type("give 2 buns to BOB", "give 3 coins bob", "give bob 2 coins");
  expect([ann.senses.held("bun"), bob.senses.held("bun")]).toEqual([0, 4]);
  expect([ann.senses.vitals.coins, bob.senses.vitals.coins]).toEqual([15, 25]);
  expect(ann.type("give 16 coins to bob")).toBe("You have 15 coins.");
  expect(ann.type("n", "give stick to bob")).toContain("no one called");
});

it("crafts at the station, over time, and loses nothing when interrupted", () => {
  const { join, pass } = testWorld();
  const { type, senses, screen } = join();
  expect(type("recipes")).toContain("craft bun: from some flour (2), at The Yard.");
  expect(type("craft bun")).toBe("You still need some flour (2).");
  type("buy 2 flour", "craft bun", "north");
  expect(screen.latest("Craft.Progress")).toMatchObject({ state: "cancelled" });
  expect(type("craft bun")).toBe("That must be made at The Yard.");
  type("south");
  expect(screen.latest("Craft.Recipe")).toMatchObject({ recipes: [{ ready: true }] });
  type("craft bun");
  expect(screen.latest("Craft.Progress")).toEqual({
    state: "working",
    recipeId: "bun",
    progress: 0,
  });
  pass(6);
  expect(screen.latest("Craft.Progress")).toMatchObject({ state: "done" });
  expect([senses.held("flour"), senses.held("bun")]).toEqual([0, 4]);
});

it("makes nothing from ingredients that were put down in mid-work", () => {
  const { join, pass } = testWorld();
  const { type, senses } = join();
  type("buy 2 flour", "craft bun", "drop flour");
  pass(6);
  expect([senses.held("flour"), senses.held("bun")]).toEqual([1, 2]);
});
