import { expect, it } from "vitest";
import { dialectOf, hear, north } from "../testing/hear";

const vitals: [string, unknown] = [
  "Char.Vitals",
  { hp: "12", maxhp: "10", mp: "3", ep: "4", maxep: "5", nl: "57" },
];

it("gives vitals, effects and rooms", () => {
  const game = hear(
    vitals,
    ["Char.Status", { name: "Ada", level: "8 (57.2%)", class: "Monk" }],
    ["Char.Defences.List", [{ name: "shield" }, { name: "haste" }]],
    ["Char.Afflictions.Add", { name: "asthma" }],
    ["Char.Defences.Remove", ["haste"]],
    ["Room.Info", { num: 1, name: "Inn", desc: "Warm.", coords: "5,2,-1,0", exits: { n: 2 } }],
    ["Room.Players", [{ name: "Ada" }, { name: "Al", fullname: "Al the Red" }]],
    ["Room.AddPlayer", { name: "Bo" }],
    ["Room.RemovePlayer", "Al"],
  );
  expect(dialectOf(game)).toBe("iron-realms");
  expect(game.latest("Char.Vitals")).toEqual({
    hp: 12,
    maxHp: 10,
    mp: 3,
    sp: 4,
    maxSp: 5,
    level: 8,
    xp: 57,
    xpToLevel: 100,
  });
  expect(game.latest("Char.Status")).toEqual({
    effects: [
      { id: "shield", name: "shield", positive: true },
      { id: "asthma", name: "asthma", positive: false },
    ],
  });
  expect(game.latest("Room.Info")).toEqual({
    id: "1",
    name: "Inn",
    description: "Warm.",
    x: 2,
    y: -1,
    z: 0,
    exits: [north("2")],
  });
  expect(game.latest("Room.Players")).toEqual({ players: [{ id: "Bo", name: "Bo" }] });
  expect(game.takeSentGmcp()).toEqual(
    expect.arrayContaining(["Char.Items.Inv", "Char.Items.Room"]),
  );
});

it("sorts items into the pack, the body and the room", () => {
  const sword = { id: "1", name: "a sword" };
  const game = hear(
    vitals,
    [
      "Char.Items.List",
      {
        location: "room",
        items: [
          { id: 5, name: "a rat", attrib: "m" },
          { id: 6, name: "a corpse", attrib: "mdt" },
        ],
      },
    ],
    ["Char.Items.Remove", { location: "room", item: { id: 6 } }],
    ["Char.Items.List", { location: "inv", items: [sword] }],
    ["Char.Items.List", { location: "rep9", items: [{ id: 7, name: "a gem" }] }],
    ["Char.Items.Update", { location: "inv", item: { ...sword, attrib: "l" } }],
    ["Char.Items.Remove", { location: "inv", item: sword }],
  );
  expect(game.latest("Room.NPCs")).toEqual({ npcs: [{ id: "5", name: "a rat" }] });
  expect(game.packages("Room.Items")).toEqual([
    { items: [{ id: "6", name: "a corpse" }] },
    { items: [] },
  ]);
  expect(
    game
      .of("gmcp")
      .slice(-5)
      .map(({ data }) => data),
  ).toEqual([
    { location: "inventory", items: [sword] },
    { location: "equipment", items: [] },
    { location: "inventory", itemId: "1" },
    {
      location: "equipment",
      item: { ...sword, type: "weapon", slot: "mainHand", equipped: true },
    },
    { location: "equipment", itemId: "1" },
  ]);
});

it("lists channels with their commands, and gathers tells in one", () => {
  const game = hear(
    vitals,
    ["Comm.Channel.List", [{ name: "ct", caption: "City", command: "ctell" }]],
    [
      "Comm.Channel.Text",
      { channel: "tell Al", talker: "Ada", text: '\x1b[4z<COLOR red>You tell Al, "Hi."' },
    ],
  );
  expect(game.latest("Comm.Channel.List")).toEqual({ channels: [{ id: "ct", name: "City" }] });
  expect(game.latest("Core.Actions")).toMatchObject({
    look: "probe {target}",
    channels: { ct: { speak: "ctell {text}" } },
  });
  expect(game.latest("Comm.Channel.Text")).toMatchObject({
    channel: "tell",
    recipient: "Al",
    text: 'You tell Al, "Hi."',
  });
  game.link.close();
});
