import { afterEach, describe, expect, it, vi } from "vitest";
import { gmcp, sub, will } from "../../telnet/testing/bytes";
import { TestLink } from "../../telnet/testing/test-link";
import { mume } from "./mume";

afterEach(() => void vi.useRealTimers());

function hear(...packages: [string, unknown?][]) {
  const game = new TestLink().feed(will("GMCP"));
  for (const [name, data] of packages) game.feed(gmcp(name, data));
  return game;
}

const dialectOf = (game: TestLink) => game.link.details().dialect;
const north = (target: string) => ({ direction: "north", target });

describe("the generic dialect", () => {
  it("takes common spellings, any case and numbers as text, and always sends all it knows", () => {
    const game = hear(
      ["CHAR.VITALS", { Health: "1,250", MAX_HEALTH: 2000, cur_mana: 5, exp: 40, tnl: "60" }],
      ["char.vitals", { health: 7, stamina: "n/a" }],
    );
    expect(game.latest("Char.Vitals")).toEqual({
      hp: 7,
      maxHp: 2000,
      mp: 5,
      xp: 40,
      xpToLevel: 100,
    });
    expect(dialectOf(game)).toBe("generic");
  });

  it.each([
    [{ n: 2 }, [north("2")]],
    [{ "North-East": { vnum: 3, door: 1 } }, [{ direction: "northeast", target: "3", door: true }]],
    [
      ["U", "old bridge"],
      [{ direction: "up" }, { direction: "old bridge" }],
    ],
    ["s, w", [{ direction: "south" }, { direction: "west" }]],
  ])("reads the exits %j", (theirs, exits) => {
    expect(hear(["room.info", { num: 1, exits: theirs }]).latest("Room.Info")).toEqual({
      id: "1",
      exits,
    });
  });

  it.each([
    ["a small dagger", "dagger"],
    ["(glowing) a bag of holding", "bag"],
    ["a worn pair of leather boots", "boots"],
    ["Grum the Smith", "grum"],
  ])("calls %s by the keyword %s", (name, keyword) => {
    const game = hear(["Char.Items.Add", { location: "inv", item: { id: 4, name } }]);
    expect(game.latest("Char.Items.Add")).toEqual({
      location: "inventory",
      item: { id: "4", name, keyword },
    });
  });

  it("passes unknown packages through, and no known one in a wrong shape", () => {
    const deep = JSON.parse("[".repeat(40) + "]".repeat(40));
    const game = hear(
      ["Guild.News", { a: [1] }],
      ["Quest.List", 5],
      ["Core.Input", { masked: false }],
      ["A.Deep", deep],
    );
    expect(game.of("gmcp").slice(1)).toEqual([
      { type: "gmcp", name: "Guild.News", data: { a: [1] } },
    ]);
  });

  it("goes on after a package with no body, or one that is not JSON", () => {
    const game = hear(["Core.Ping"]).feed(sub("GMCP", "Char.Vitals {hp:"), sub("GMCP"), "hi\n");
    expect([game.lines, game.packages("Char.Vitals"), game.of("end")]).toEqual([["hi"], [], []]);
  });

  it("sends only JSON bodies, and asks for the inventory once the player is in a room", () => {
    const game = hear(["room.info", { num: 1, zone: "town", exits: { n: 2 } }]);
    const sent = game.takeSentGmcp();
    expect(sent.map((one) => one.split(" ")[0])).toEqual([
      "Core.Hello",
      "Core.Supports.Set",
      "Char.Items.Inv",
    ]);
    expect(JSON.parse(sent[0]!.slice(11))).toEqual({ client: "MAID", version: "1.2.3" });
    expect(JSON.parse(sent[1]!.slice(18))).toContain("Comm.Channel 1");
  });

  it("relays the browser's packages and new subscriptions, but not its Core ones", () => {
    const game = hear();
    game.takeSent();
    game.link.sendPackage("Core.Supports.Add", ["Char 1", "Guild 1", "*"]);
    game.link.sendPackage("Core.Supports.Add", ["Guild 1"]);
    game.link.sendPackage("Core.Hello", { ip: "forged" });
    game.link.sendPackage("Guild.Join", { name: "x" });
    expect(game.takeSentGmcp()).toEqual([
      'Core.Supports.Add ["Guild 1"]',
      'Guild.Join {"name":"x"}',
    ]);
  });

  it("completes from the room, and reads media sent as text", () => {
    const game = hear(
      ["room.mobs", ["a grey rat", "a grey rat"]],
      ["client.media.play", { name: "a.ogg", volume: "40" }],
    );
    expect(game.link.complete("kill gr")).toEqual(["grey"]);
    expect(game.latest("Room.NPCs")).toMatchObject({
      npcs: [{ id: "a grey rat" }, { id: "a grey rat#2" }],
    });
    expect(game.latest("Client.Media.Play")).toEqual({ name: "a.ogg", volume: 40 });
  });
});

describe("Iron Realms", () => {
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
});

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
  const nines = "9".repeat(18);
  game.feed(gmcp("Room.Info", { num: 2, coords: `Town, ${nines}, ${nines}, ${nines}` }));
  expect(game.latest("Room.Info")).toEqual({ id: "2" });
});

it("reads MUME, whose mp is movement", () => {
  const game = hear(
    ["Char.Vitals", { hp: 9, mana: 5, mp: 7 }],
    ["Char.Vitals", { mp: 6 }],
    ["Room.Info", { id: 1, exits: { n: { id: 2, name: "gate", flags: ["hidden"] } } }],
    [
      "Room.Chars.Set",
      [
        { id: 1, name: "an orc", type: "npc" },
        { id: 2, name: "Al", type: "ally" },
      ],
    ],
    ["Room.Chars.Update", { id: 1, name: "a wounded orc" }],
    ["Room.Chars.Remove", 2],
  );
  expect(game.latest("Char.Vitals")).toEqual({ hp: 9, mp: 5, sp: 6 });
  expect(game.latest("Room.Info")).toEqual({
    id: "1",
    exits: [{ ...north("2"), door: true, hidden: true }],
  });
  expect(game.latest("Room.NPCs")).toEqual({
    npcs: [{ id: "1", name: "a wounded orc", keyword: "orc" }],
  });
  expect(game.latest("Room.Players")).toEqual({ players: [] });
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
    ["char.vitals", { hp: 9, maxhp: 10, gp: 5, maxgp: 6, xp: 1 }],
    ["room.info", { identifier: "ab12", name: "street", kind: "outside" }],
  );
  expect(game.latest("Char.Vitals")).toEqual({ hp: 9, maxHp: 10, mp: 5, maxMp: 6, xp: 1 });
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
