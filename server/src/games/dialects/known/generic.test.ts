import { expect, it } from "vitest";
import { sub } from "../../telnet/testing/bytes";
import { dialectOf, hear, north } from "../testing/hear";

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
  expect(game.takeSentGmcp()).toEqual(['Core.Supports.Add ["Guild 1"]', 'Guild.Join {"name":"x"}']);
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
