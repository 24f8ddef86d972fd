import { COMPASS_DIRECTIONS } from "@maid/shared/protocol";
import { expect, it } from "vitest";
import { DIRECTIONS } from "../directions";
import { testPack } from "../testing/test-pack";
import { testWorld } from "../testing/test-world";

it.each(COMPASS_DIRECTIONS)("goes %s by its short name, and back", (direction) => {
  const { short, opposite, step } = DIRECTIONS.get(direction)!;
  const pack = testPack(
    [/north: barn[^]*?arch:.*/, `${direction}: barn`],
    [/exits: \{ northeast.*/, ""],
  );
  const { type, senses } = testWorld(pack).join();
  type(short);
  expect(senses.room).toMatchObject({ id: "barn", x: step[0], y: step[1], z: step[2] });
  type(`go ${opposite}`);
  expect(senses.room.id).toBe("yard");
});

it("names the ways out when there is none that way", () => {
  expect(testWorld().join().type("west")).toBe(
    "You cannot go that way. Exits: north, east and arch.",
  );
});

it("tells those who stay, and those who are joined", () => {
  const { join } = testWorld();
  const [ann, bob] = [join(), join("Bob")];
  expect(bob.screen.during(() => ann.type("n"))).toBe("Ann goes north.");
  expect(bob.screen.latest("Room.Players")).toEqual({ players: [] });
  expect(ann.screen.during(() => bob.type("n"))).toBe("Bob arrives from the south.");
  expect(ann.screen.latest("Room.Players")).toMatchObject({ players: [{ name: "Bob" }] });
});

it("opens a lock only for one who has its key", () => {
  const { join } = testWorld();
  const [ann, bob] = [join(), join("Bob")];
  for (const command of ["east", "open door", "unlock east"]) {
    expect(ann.type(command)).toContain("The iron door is locked.");
  }
  expect(ann.senses.room.exits).toContainEqual(
    expect.objectContaining({ direction: "east", door: true, locked: true }),
  );
  expect(ann.type("n", "get key", "s", "e")).toMatch(/^You unlock the iron door.\nYou open/);
  expect(ann.senses.room.id).toBe("vault");
  expect(ann.screen.latest("Bell.Rung")).toEqual({ times: 3 });
  expect(bob.type("east")).toContain("locked");
});

it("sees past a door only while it is open", () => {
  const { type } = testWorld().join();
  expect(type("n", "get key", "s", "unlock iron door", "look e")).toBe(
    "East: the iron door, closed.",
  );
  expect(type("open e", "exits")).toContain("east: The Vault");
  expect(type("close door", "close door")).toBe("The iron door is already closed.");
});

it("gives no sign of a hidden way until this player has searched", () => {
  const { join } = testWorld();
  const [ann, bob] = [join(), join("Bob")];
  expect(JSON.stringify(ann.screen.packages)).not.toContain("well");
  expect(ann.type("down")).toContain("cannot go");
  expect(ann.type("search")).toBe("A lid lifts. You have found a way: down.");
  expect(ann.senses.room.exits?.map(({ direction }) => direction)).toContain("down");
  expect(ann.type("d")).toContain("The Well");
  expect(ann.type("recall")).toContain("The Yard");
  expect(bob.type("down")).toContain("cannot go");
});

it("lets through a portal those who have finished its quest", () => {
  const { type, character } = testWorld().join();
  expect(type("enter arch")).toBe("The arch is dark.");
  character.quests.set("mice", { done: true, progress: new Map() });
  expect(type("arch")).toContain("The Den");
});
