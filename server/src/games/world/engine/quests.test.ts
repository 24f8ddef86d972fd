import { expect, it } from "vitest";
import { testPack } from "../testing/test-pack";
import { testWorld } from "../testing/test-world";

it("tracks kills, finds and talks, and pays once", () => {
  const { type, fight, senses, screen } = testWorld().join();
  const progress = () => senses.quests.get("mice")?.objectives.map(({ current }) => current);
  expect(type("quests")).toContain("work to be had from Ida (The Yard)");
  expect(type("ask ida about trouble")).toContain("New quest: Mice.");
  expect(progress()).toEqual([0, 0, 0]);
  expect(type("talk ida")).toContain("Still mice.");

  type("north");
  fight("mouse");
  expect(type("quests")).toContain("Kill mice: 1 of 2");
  fight("mouse");
  expect(senses.held("tail")).toBe(1);
  expect(type("talk tom")).toContain("Consider me warned.");
  expect(progress()).toEqual([2, 1, 1, 0]);

  expect(type("south", "give tail to ida")).toContain(
    "You receive 10 coins, 30 experience and a sword.",
  );
  expect(screen.latest("Quest.Update")).toMatchObject({ quest: { status: "completed" } });
  type("talk ida", "answer Any trouble?", "talk ida");
  expect([senses.vitals.coins, senses.held("sword"), senses.held("tail")]).toEqual([36, 1, 0]);
  expect(type("answer what is the secret")).toContain("The arch works now.");
});

it("does not count what was killed before the quest began", () => {
  const { type, fight } = testWorld().join();
  type("north");
  fight("mouse");
  expect(type("south", "talk", "1", "quests")).toContain("Kill mice: 0 of 2");
});

it("says where to take what is already in hand when a quest begins", () => {
  const pack = testPack(
    ["giver: ida", "giver: ida\n    receiver: tom"],
    [/objectives:[^]*warned. }/, "objectives: [{ collect: bun, text: Find a bun }]"],
  );
  expect(testWorld(pack).join().type("talk ida", "1")).toContain("Find a bun: done\nGo to Tom.");
});
