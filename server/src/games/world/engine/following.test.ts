import { expect, it } from "vitest";
import { testWorld } from "../testing/test-world";
import { leaveWorld, setPresent } from "./world";

function pair() {
  const { join, world } = testWorld();
  const [ann, bob] = [join(), join("Bob")];
  bob.type("follow ann");
  return { ann, bob, join, world };
}

it("takes a follower along until they stop", () => {
  const { ann, bob } = pair();
  expect(ann.screen.all).toContain("Bob follows you.");
  ann.type("n");
  expect(bob.senses.room.id).toBe("barn");
  expect(bob.type("follow")).toBe("You stop following Ann.");
  ann.type("s");
  expect(bob.senses.room.id).toBe("barn");
});

it("moves each player in a ring once", () => {
  const { ann, bob, join } = pair();
  const cat = join("Cat");
  cat.type("follow bob");
  ann.type("follow cat", "n");
  for (const { screen } of [ann, bob, cat]) {
    expect(screen.dataOf("Room.Info")).toMatchObject([{ id: "yard" }, { id: "barn" }]);
  }
});

it.each([
  ["a lock", ["n", "get key", "s", "e"], "You cannot follow Ann. The iron door is locked."],
  ["a hidden way", ["search", "d"], "You cannot follow Ann. Try search."],
  ["one who ignores them", ["ignore bob", "n"], "Ann goes north."],
])("leads no one past %s", (_case, commands, told) => {
  const { ann, bob } = pair();
  ann.type(...commands);
  expect(bob.screen.all).toContain(told);
  expect(bob.senses.room.id).toBe("yard");
});

it("leaves behind one who is fighting or away", () => {
  const { ann, bob } = pair();
  ann.type("n");
  bob.type("attack mouse");
  ann.type("s");
  expect(bob.senses.room.id).toBe("barn");
  const away = pair();
  setPresent(away.bob.actor, false);
  away.ann.type("n");
  expect(away.bob.senses.room.id).toBe("yard");
});

it.each(["ann", "bob"] as const)("ends when %s leaves the game", (name) => {
  const players = pair();
  leaveWorld(players[name].actor);
  expect(players.world.leaders.size).toBe(0);
});
