import { afterEach, describe, expect, it, vi } from "vitest";
import { gmcp, sub } from "../../telnet/testing/bytes";
import { TestLink } from "../../telnet/testing/test-link";
import { dialectOf, hear, north } from "../testing/hear";
import { mume } from "./mume";

afterEach(() => void vi.useRealTimers());

it("reads Aardwolf, and asks it in its own way", () => {
  const game = hear(
    ["char.vitals", { hp: 9, mana: 5, moves: 7 }],
    ["char.maxstats", { maxhp: 10, maxmana: 6, maxmoves: 8 }],
    ["char.base", { name: "Ada", perlevel: 1000 }],
    ["char.status", { level: 3, tnl: 400 }],
    [
      "room.info",
      { num: -1, name: "@GThe @x123Maze", zone: "maze", coord: { x: 3, y: 4, cont: 0 } },
    ],
    ["room.info", { num: 2, zone: "land", coord: { x: 3, y: 4, cont: 1 } }],
  );
  expect(game.latest("Char.Vitals")).toEqual({
    hp: 9,
    maxHp: 10,
    mp: 5,
    maxMp: 6,
    sp: 7,
    maxSp: 8,
    level: 3,
    xp: 600,
    xpToLevel: 1000,
  });
  expect(game.packages("Room.Info")).toEqual([
    { name: "The Maze", area: "maze" },
    { id: "2", area: "land", x: 3, y: -4 },
  ]);
  expect(game.takeSentGmcp()).toEqual(expect.arrayContaining(["request char", "request room"]));
});

describe("CoffeeMUD", () => {
  it("gives rooms with their doors, people and effects", () => {
    const game = hear(
      [
        "room.info",
        {
          num: 7,
          id: "Town#1",
          desc: "Al`s inn.%0DCaf\uffc3\uff83\uffc2\uffa9.",
          exits: { N: 8 },
          idexits: {},
          coord: { x: -1, y: -1 },
        },
      ],
      ["room.exits", { exits: { N: { id: 8, door: "door", locked: true } } }],
      [
        "room.mobiles",
        { npcs: [{ "a grey rat": "a grey rat" }, { "a grey rat": "a grey rat.2" }] },
      ],
      ["room.players", { pcs: [{ Al: "Al the Red" }] }],
      ["char.effects.list", { spell: ["Haste"] }],
    );
    expect(game.latest("Room.Info")).toEqual({
      id: "7",
      description: "Al's inn.\nCafé.",
      exits: [{ ...north("8"), door: true, locked: true }],
    });
    expect(game.latest("Room.NPCs")).toMatchObject({
      npcs: [{ keyword: "grey rat" }, { keyword: "a grey rat.2" }],
    });
    expect(game.latest("Room.Players")).toMatchObject({
      players: [{ name: "Al", shortDesc: "Al the Red" }],
    });
    expect(game.latest("Char.Status")).toEqual({ effects: [{ id: "Haste", name: "Haste" }] });
  });

  it("is known by MSSP, and is asked for the inventory after commands that change it", () => {
    vi.useFakeTimers();
    const game = hear().feed(sub("MSSP", "\x01CODEBASE\x02CoffeeMUD v5"));
    expect(game.latest("Comm.Channel.List")).toMatchObject({
      channels: expect.arrayContaining([{ id: "gossip", name: "Gossip" }]),
    });
    game.type("look").takeSent();
    expect(vi.getTimerCount()).toBe(0);
    game.type("drop torch").type("get torch");
    vi.runAllTimers();
    expect(game.takeSentGmcp()).toEqual(["char.items.inv"]);
  });
});

it("reads GoMud, whole or by branch", () => {
  const game = hear(
    [
      "Char",
      {
        Vitals: { hp: 9, hp_max: 10, sp: 2, sp_max: 4 },
        Worth: { xp: 5, tnl: 50 },
        Affects: { ward: { name: "Ward", duration_cur: -1 } },
      },
    ],
    ["Char.Vitals", { hp: 8, hp_max: 10, sp_max: 4 }],
    [
      "Char.Inventory",
      {
        Backpack: { items: [{ id: "!1", name: "jug" }] },
        Worn: { body: { id: "!2", name: "coat" }, head: { id: "", name: "-" } },
      },
    ],
    [
      "Room.Info",
      {
        num: 1,
        coords: "Town, 0, -1, 0",
        exitsv2: { north: { num: 2, details: ["secret", "locked"] } },
        Contents: { Npcs: [{ id: "#3", name: "rat" }] },
      },
    ],
    ["Room.Info.Contents.Players", [{ id: "@1", name: "Al" }]],
  );
  expect(game.latest("Char.Vitals")).toEqual({
    hp: 8,
    maxHp: 10,
    mp: 0,
    maxMp: 4,
    xp: 5,
    xpToLevel: 50,
  });
  expect(game.latest("Char.Status")).toEqual({ effects: [{ id: "ward", name: "Ward" }] });
  expect(game.packages("Char.Items.List")).toEqual([
    { location: "inventory", items: [{ id: "!1", name: "jug" }] },
    { location: "equipment", items: [{ id: "!2", name: "coat", slot: "chest", equipped: true }] },
  ]);
  expect(game.latest("Room.Info")).toEqual({
    id: "1",
    x: 0,
    y: 1,
    z: 0,
    exits: [{ ...north("2"), hidden: true, door: true }],
  });
  expect([game.latest("Room.NPCs"), game.latest("Room.Players")]).toEqual([
    { npcs: [{ id: "#3", name: "rat" }] },
    { players: [{ id: "@1", name: "Al" }] },
  ]);
  game.feed(gmcp("Room.RemovePlayer", "Al"));
  expect(game.latest("Room.Players")).toEqual({ players: [] });
  const nines = "9".repeat(18);
  game.feed(gmcp("Room.Info", { num: 2, coords: `Town, ${nines}, ${nines}, ${nines}` }));
  expect(game.latest("Room.Info")).toEqual({ id: "2" });
});

it("keeps to the dialect that the operator names", () => {
  const game = new TestLink({ profile: { dialect: mume } }).feed(
    gmcp("room.mobiles", {}),
    gmcp("Char.Vitals", { mp: 6 }),
  );
  expect([dialectOf(game), game.latest("Char.Vitals")]).toEqual(["mume", { sp: 6 }]);
});

it("reads Discworld", () => {
  const game = hear(
    ["char.info", { name: "ada", capname: "Ada" }],
    ["char.vitals", { hp: 9, maxhp: 10, gp: 5, maxgp: 6, xp: 1 }],
    ["room.info", { identifier: "ab12", name: "street", kind: "outside" }],
  );
  expect(game.latest("Char.Vitals")).toEqual({ hp: 9, maxHp: 10, mp: 5, maxMp: 6, xp: 1 });
  expect(game.latest("Char.Info")).toEqual({ name: "Ada" });
  expect(game.latest("Room.Info")).toEqual({ id: "ab12", name: "street", environment: "outside" });
  expect(game.takeSentGmcp()).toContain(
    'core.supports.set ["char.info","char.vitals","room.info"]',
  );
});

it("reads Evennia's keyword arguments, and offers only the actions that it has", () => {
  const game = hear(["Logged.In"], ["Char.Vitals", [[], { hp: 9 }]]);
  expect(game.latest("Char.Vitals")).toEqual({ hp: 9 });
  expect(game.latest("Core.Actions")).not.toHaveProperty("wear");
});

it.each<[string, unknown]>([
  ["Core.Actions", { look: "x {target}" }],
  [
    "Char.Vitals",
    {
      hp: 1,
      maxHp: 2,
      mp: 0,
      maxMp: 0,
      sp: 3,
      maxSp: 4,
      xp: 5,
      xpToLevel: 6,
      level: 7,
      coins: 8,
      maxWeight: 9,
    },
  ],
  ["Char.Status", { effects: [{ id: "a", name: "A", duration: 3, positive: false, stacks: 2 }] }],
  [
    "Char.Items.List",
    {
      location: "equipment",
      items: [
        {
          id: "a",
          name: "A",
          quantity: 2,
          weight: 1,
          type: "armor",
          slot: "head",
          equipped: true,
          properties: { ac: 1 },
        },
      ],
    },
  ],
  ["Char.Items.Remove", { location: "inventory", itemId: "a" }],
  [
    "Room.Info",
    {
      id: "a",
      name: "A",
      description: "B",
      area: "C",
      x: 1,
      y: 2,
      z: 3,
      environment: "D",
      exits: [{ ...north("b"), locked: false, hidden: false, door: true }],
    },
  ],
  ["Room.NPCs", { npcs: [{ id: "a", name: "A", shortDesc: "B", actions: ["talk"] }] }],
  ["Comm.Channel.List", { channels: [{ id: "ooc", name: "OOC", type: "ooc", joined: false }] }],
  ["Comm.Channel.Text", { channel: "ooc", sender: "Al", text: "hi", timestamp: 5 }],
])("leaves %s in our own shape as it is", (name, data) => {
  const game = hear([name, data]);
  expect(game.latest(name)).toEqual(data);
  game.link.close();
});
