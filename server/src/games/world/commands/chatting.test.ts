import { expect, it } from "vitest";
import { CRUSH } from "../engine/chat";
import { setPresent } from "../engine/world";
import { testWorld } from "../testing/test-world";

function company() {
  const { join, ...rest } = testWorld();
  const players = {
    ann: join(),
    bob: join("Bob"),
    cy: join("Cy", { class: "witch" }),
    di: join("Di"),
  };
  players.di.type("north");
  const hearers = (command: string) => {
    for (const { screen } of Object.values(players)) screen.packages.length = 0;
    players.ann.type(command);
    return Object.entries(players)
      .filter(([, { screen }]) => screen.latest("Comm.Channel.Text"))
      .map(([name]) => name)
      .join(" ");
  };
  return { ...players, ...rest, hearers };
}

it.each([
  ["say hi", "ann bob cy"],
  ["'hi", "ann bob cy"],
  [":waves", "ann bob cy"],
  ["tell DI hi", "ann di"],
  ["guild hi", "ann bob di"],
  ["ooc hi", "ann bob cy di"],
  ["tell d hi", ""],
])("carries %s to the right players", (command, expected) => {
  expect(company().hearers(command)).toBe(expected);
});

it("sends each line both to the terminal and to the chat panel", () => {
  const { ann, di } = company();
  ann.type("tell di <b>`look`</b>");
  expect(di.screen.texts.at(-1)).toMatchObject({
    text: 'Ann tells you, "<b>`look`</b>"',
    channel: "chat",
    links: undefined,
  });
  expect(di.screen.latest("Comm.Channel.Text")).toEqual({
    channel: "tell",
    sender: "Ann",
    recipient: "Di",
    text: "<b>`look`</b>",
    timestamp: 1_000_000,
  });
  expect(ann.screen.during(() => di.type("reply yes"))).toBe('Di tells you, "yes"');
});

it("leaves and joins a channel", () => {
  const { bob, hearers } = company();
  bob.type("leave ooc");
  expect(bob.screen.latest("Comm.Channel.List")).toMatchObject({
    channels: [{}, {}, { joined: true }, { id: "ooc", joined: false }],
  });
  expect(hearers("ooc hi")).toBe("ann cy di");
  expect(bob.type("ooc hi")).toContain("You have left");
  bob.type("join ooc");
  expect(hearers("ooc hi")).toBe("ann bob cy di");
  expect(bob.type("leave say")).toContain("guild and ooc");
});

it("keeps all of an ignored player from the one who ignores", () => {
  const { ann, bob, hearers } = company();
  bob.type("ignore ANN");
  const tries = ["say a", "emote b", "tell bob c", "ooc d", "guild e", "give bun to bob"];
  expect(bob.screen.during(() => ann.type(...tries))).toBe("");
  bob.type("unignore Ann");
  expect(hearers("say hi")).toContain("bob");
});

it("lets no one hear a muted player", () => {
  const { ann, hearers } = company();
  ann.actor.muted = true;
  for (const command of ["say a", "emote b", "tell bob c", "ooc d", "guild e"]) {
    expect(hearers(command)).toBe("");
  }
  expect(ann.type("say a")).toContain("muted");
});

it.each([
  ["a line break", "\n"],
  ["a line separator", "\u2028"],
  ["colour and a return", "\x1b[0m\r"],
  ["enough spaces to wrap", " ".repeat(200)],
  ["blanks that are not spaces", "\u2800\u3164\u00a0".repeat(70)],
  ["a change of direction", " \u202e"],
])("lets no one start another's line with %s", (_case, trick) => {
  const { ann, bob } = company();
  const heard = bob.screen.during(() => ann.type(`say hi"${trick}Cy says, "I cheat`));
  expect(heard).toBe('Ann says, "hi" Cy says, "I cheat"');
});

it("bounds what one command sends in a crush, and catches the crowd up later", () => {
  const { join, pass } = testWorld();
  const crowd = Array.from({ length: 3 * CRUSH }, (_, index) => join(`P${index}`));
  const sent = () =>
    crowd.reduce((sum, { screen }) => sum + screen.texts.length + screen.packages.length, 0);
  const last = crowd.at(-1)!;
  for (const command of ["say hi", "north", "south", "drop bun", "who"]) {
    const before = sent();
    last.type(command);
    expect(sent() - before, command).toBeLessThan(50);
  }
  pass(2);
  expect(crowd[0]!.senses.ground).toContain("bun");
  expect(last.type(...Array<string>(20).fill("ooc spam"))).toContain("busy");
});

it("does not count players who are away as a crowd", () => {
  const { join } = testWorld();
  for (let index = 0; index < 2 * CRUSH; index++) setPresent(join(`P${index}`).actor, false);
  const ann = join();
  expect(ann.screen.during(() => join("Bob").type("say hi"))).toBe('Bob arrives.\nBob says, "hi"');
  expect(JSON.stringify(ann.screen.latest("Room.Players"))).toContain("Bob");
});
