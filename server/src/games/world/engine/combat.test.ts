import { expect, it } from "vitest";
import { testWorld } from "../testing/test-world";
import { seededRandom } from "./random";
import { setPresent } from "./world";

it("fights in rounds on the combat channel, pays, and brings the monster back", () => {
  const { join, pass } = testWorld();
  const { type, fight, screen, senses } = join();
  type("north");
  fight("mouse.2");
  const blows = screen.texts.filter(({ text }) => /damage|miss/.test(text));
  expect(new Set(blows.map(({ channel }) => channel))).toEqual(new Set(["combat"]));
  expect(senses.vitals).toMatchObject({ xp: 20, coins: 23 });
  expect([senses.held("flour"), senses.held("tail")]).toEqual([1, 0]);
  expect(senses.npcs).toEqual(["tom", "mouse"]);
  pass(30);
  expect(senses.npcs).toEqual(["tom", "mouse", "mouse.2"]);
});

it("plays the same game from the same seed, and another from another", () => {
  const play = (seed: number) => {
    const { type, fight, screen } = testWorld(undefined, { random: seededRandom(seed) }).join();
    type("n", "ne");
    fight("bear");
    return screen.all;
  };
  expect(play(7)).toBe(play(7));
  expect(play(7)).not.toBe(play(8));
});

it("rewards everyone in a fight, and no one who only watched", () => {
  const { join } = testWorld();
  const [ann, bob, cy] = [join(), join("Bob"), join("Cy")];
  for (const { type } of [ann, bob, cy]) type("north");
  bob.type("kill mouse");
  ann.fight("mouse");
  expect(ann.screen.all).toContain("Bob hits the mouse");
  expect([ann, bob, cy].map(({ senses }) => senses.vitals.xp)).toEqual([20, 20, 0]);
  expect(ann.type("attack bob")).toBe("Bob is not your enemy.");
});

it("gains a level, and with it health and skills", () => {
  const { type, fight, character, senses, screen } = testWorld().join("Ann", { class: "witch" });
  expect(type("north", "blast")).toBe("You learn Blast at level 2.");
  character.xp = 50;
  fight("mouse");
  expect(senses.vitals).toMatchObject({ level: 2, xp: 10, xpToLevel: 140, hp: 30 });
  expect(screen.all).toContain("You learn blast.");
  expect(type("cast blast mouse")).toContain("Bang.");
});

it("charges for a skill, waits out its cooldown, and wears the foe down with its effect", () => {
  const { join, pass } = testWorld();
  const { type, senses, screen, character } = join();
  expect(type("n", "ne", "slash")).toContain("The bear is Cut.");
  expect([senses.vitals.sp, senses.foe]).toEqual([4, "bear"]);
  expect(type("slash")).toBe("Slash is ready again in 4 seconds.");
  pass(4);
  expect(screen.all).toContain("The bear suffers 3 more damage.");
  expect(screen.all).toMatch(/It rears.[^]*It swipes./);
  character.sp = 5;
  expect(type("slash")).toBe("Slash takes 6 SP, and you have 5.");
});

it("heals another player", () => {
  const { join } = testWorld();
  const [ann, bob] = [join("Ann", { class: "witch" }), join("Bob")];
  bob.character.hp = 1;
  ann.type("soothe bob");
  expect([ann.senses.vitals.mp, bob.senses.vitals.hp]).toEqual([6, 21]);
});

it("stacks an effect to its limit, repeats its time while it runs, and ends it", () => {
  const { join, pass } = testWorld();
  const { type, screen } = join();
  expect(type("buy bun", "eat bun", "eat bun", "eat bun", "score")).toContain("Attack 6");
  expect(screen.latest("Char.Status")).toEqual({
    effects: [{ id: "fed", name: "Fed", duration: 100, positive: true, stacks: 2 }],
  });
  for (let period = 0; period < 3; period++) {
    const before = screen.dataOf("Char.Status").length;
    pass(30);
    expect(screen.dataOf("Char.Status").length).toBeGreaterThan(before);
  }
  pass(12);
  expect(screen.latest("Char.Status")).toEqual({ effects: [] });
});

it("can leave a fight only by fleeing, which may fail for a round", () => {
  let luck = 0.9;
  const { join, pass } = testWorld(undefined, { random: () => luck });
  const { type, senses } = join();
  type("n", "attack mouse");
  for (const command of ["south", "recall", "quit", "rest"])
    expect(type(command)).toContain("fight");
  expect(type("flee")).toContain("cannot get away");
  luck = 0.5;
  expect(type("flee")).toContain("finding your feet");
  pass(2);
  type("flee");
  expect(senses.room.id).toBe("yard");
  expect(type("n", "look mouse")).toContain("20 of 20");
});

it("is ambushed after lingering, dies, and wakes at home with its things", () => {
  const { join, pass } = testWorld();
  const { type, senses, screen } = join();
  type("n", "ne");
  pass(4);
  expect(senses.foe).toBeUndefined();
  pass(40);
  expect(screen.all).toContain("You have been killed by the bear.");
  expect(senses.room.id).toBe("yard");
  expect(senses.vitals).toMatchObject({ hp: 40, coins: 18 });
  expect(senses.held("bun")).toBe(2);
});

it("recovers faster at rest", () => {
  const { join, pass } = testWorld();
  const [ann, bob] = [join(), join("Bob")];
  ann.character.hp = bob.character.hp = 1;
  ann.type("rest");
  pass(16);
  expect([ann.senses.vitals.hp, bob.senses.vitals.hp]).toEqual([40, 17]);
});

it("never ambushes a player who is away", () => {
  const { join, pass } = testWorld();
  const { type, actor, screen } = join();
  type("n", "ne");
  setPresent(actor, false);
  expect(screen.during(() => pass(600))).toBe("");
});

it("finishes a fight that a player who is away can win", () => {
  const { join, pass } = testWorld();
  const { type, actor, senses } = join();
  type("n", "attack mouse");
  setPresent(actor, false);
  pass(60);
  expect([senses.room.id, senses.vitals.xp]).toEqual(["barn", 20]);
});

it.each([1, 5, 15, 25, 40])("flees for a player who is away with %i hit points", (hp) => {
  for (let seed = 0; seed < 20; seed++) {
    const { join, pass } = testWorld(undefined, { random: seededRandom(seed) });
    const { type, actor, senses } = join();
    type("n", "ne", "attack bear");
    actor.character.hp = hp;
    setPresent(actor, false);
    pass(60);
    expect([senses.room.id, senses.vitals.coins]).toEqual(["barn", 20]);
  }
});
