import { fillAction, packageSchemas, type Actions } from "@maid/shared/protocol";
import { expect, it } from "vitest";
import { testWorld } from "../testing/test-world";
import { complete } from "./complete";
import { COMMANDS, findCommand } from "./registry";

it("sends every state package at the start, even those that are empty", () => {
  const { screen } = testWorld().join();
  const events =
    /^(Core.Input|Dialogue|Client|Comm.Channel.Text|Quest.Update|Char.Items.(Add|Remove))/;
  const states = Object.keys(packageSchemas).filter((name) => !events.test(name));
  expect(new Set(screen.packages.map(({ name }) => name))).toEqual(new Set(states));
});

it("has a command behind every panel action", () => {
  const { screen } = testWorld().join();
  const {
    channels: _channels,
    move: _move,
    ...templates
  } = screen.latest("Core.Actions") as Actions;
  for (const template of Object.values(templates)) {
    const [word] = fillAction(template, { channel: "ooc" }).split(" ");
    expect(findCommand(word!), template).toBeDefined();
  }
});

it.each([
  ["L", "The Yard"],
  ["look at pump", "It drips."],
  ["x ida", "Ida, Farmer. Muddy."],
  ["look me", "Ann is a level 1 Human Farmer."],
  ["look sword", "+4 attack"],
  ["look mud", "much as it first appeared"],
  ["look room", "The Yard"],
  ["look mud pump", "It drips."],
  ["look ump", "You see no"],
  ["look iron door", "East: the iron door, locked."],
  ["read the price list", "Ida sells:"],
  ["value sword", "sells for 7 coins"],
  ["get pump", "not something you can take"],
  ["pick up flour", "You pick up some flour."],
  ["pick the flour up", "You pick up some flour."],
  ["get all from corpse", "You pick up some flour."],
  ["put on stick", "You take up a stick."],
  ["put stick down", "You drop a stick."],
  ["take off stick", 'not using any "stick"'],
  ["wave", "Ann waves."],
  ["smile at ida", "Ann smiles at Ida."],
  ["bow zed", 'no one called "zed"'],
  ["shout hi", "[ooc] Ann: hi"],
  ["say Hello, Ida!", "For an answer, ask ida."],
  ["hint", "work to be had from Ida"],
  ["save", "saved as you play"],
  ["help me!", "Moving: go"],
  ["help newbie", "Guides: lore"],
  ["inv", "a bun (2)"],
  ["sc", "Hit points 40 of 40"],
  ["nor", "The Barn"],
  ["go to the barn", "Straw."],
  ["hi ida", "Morning."],
  ["wear all", "You take up a stick."],
  ["where", "The Yard, Farm"],
  ["who", "Ann, level 1"],
  ["skills", "slash (6 SP): Cuts."],
  ["qui", "There is no command"],
  ["get", "get ITEM: Picks"],
  ["lok", "Did you mean look?"],
  ["invnetory", "Did you mean inventory?"],
  ["nroth", "Did you mean north?"],
  ["constructor", "Try help."],
  ["look __proto__", "You see no"],
  ["help lore", "It is a yard."],
  ["help kill", "attack [MONSTER]"],
])("answers %s", (command, answer) => {
  expect(testWorld().join().type(command)).toContain(answer);
});

it.each(["no", "why", "what now", "i am lost", "where is the inn"])(
  "takes %j for an answer in a conversation",
  (words) => {
    expect(testWorld().join().type("talk ida", words)).toContain(`You say to Ida, "${words}"`);
  },
);

it("points a player who says something in a conversation to the NPC, unless others can hear", () => {
  const { join } = testWorld();
  const { type, screen } = join();
  type("talk ida", "say rain");
  expect(type(screen.texts.at(-1)!.links![0]!.command!)).toContain("Wet.");
  join("Bob");
  expect(type("say rain")).toBe('You say, "rain"');
});

it("assists against the very monster that a friend is fighting", () => {
  const { join } = testWorld();
  const [ann, bob, cy] = [join(), join("Bob"), join("Cy")];
  expect(bob.type("n", "assist")).toBe("No one is fighting here.");
  const second = bob.actor.place.monsters[1]!;
  ann.type("n", `attack ${second.id}`);
  bob.type("assist ann");
  cy.type("n", "assist");
  expect([...second.foes].map(({ name }) => name)).toEqual(["Ann", "Bob", "Cy"]);
});

it("calls no fight easy against something far bigger, whatever its level", () => {
  const { type, character } = testWorld().join();
  character.level = 6;
  expect(type("n", "look mouse")).toContain("An easy fight");
  expect(type("ne", "look bear")).toContain("A fair fight");
});

it("lists every command in help, and gives no two the same word", () => {
  const help = testWorld().join().type("help");
  for (const { name } of COMMANDS) expect(help).toMatch(new RegExp(`[:,] ${name}\\b`));
  const words = COMMANDS.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  expect(new Set(words).size).toBe(words.length);
});

it.each([
  ["inv", ["inventory"]],
  ["nor", ["north", "northeast", "northwest"]],
  ["get ", ["flour"]],
  ["drop B", ["bun"]],
  ["tell b", ["Bob"]],
  ["buy s", ["sword"]],
  ["look p", ["pump"]],
  ["go d", []],
])("completes %j", (partial, expected) => {
  const { join } = testWorld();
  join("Bob");
  expect(complete(join().actor, partial)).toEqual(expected);
});

it("links each exit to its command", () => {
  const { text, links } = testWorld().join().screen.texts.at(-1)!;
  const labels = links!.map(({ start, end, command }) => [text.slice(start, end), command]);
  expect(labels).toContainEqual(["north", "north"]);
  expect(labels).toContainEqual(["some flour", "get flour"]);
});

it("drops the banner, the prompt and blank lines for a screen reader", () => {
  const { join } = testWorld();
  const sighted = join().screen;
  const { screen } = join("Bob", { terminal: { cols: 80, rows: 24, screenReader: true } });
  expect(sighted.all).toMatch(/===[^]*\n\n/);
  expect(sighted.lastPrompt).toContain("HP 40/40");
  expect(screen.all).not.toMatch(/===|\n\n/);
  expect(screen.lastPrompt).toBe("");
});

it("survives a bug in one command", () => {
  const errors: unknown[] = [];
  const { type, character } = testWorld(undefined, {
    onError: (error) => errors.push(error),
  }).join();
  character.equipment.set("head", "no-such-item");
  expect(type("inventory")).toContain("went wrong");
  expect(errors).toHaveLength(1);
  expect(type("say still here")).toContain("still here");
});
