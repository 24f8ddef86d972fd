import { expect, it } from "vitest";
import type { TestLink } from "../../telnet/testing/test-link";
import { hear, north } from "../testing/hear";

const vitals: [string, unknown] = ["Char.Vitals", { hp: 9, mana: 5, mp: 7 }];
const list: [string, unknown] = ["Comm.Channel.List", [{ name: "tells" }, { name: "songs" }]];
const enabling = (game: TestLink) => game.takeSentGmcp().filter((one) => one.includes("Enable"));

it("gives vitals, with mp as movement, and rooms", () => {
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

it("is asked for each channel that it lists, before or after it is known, and no other game is", () => {
  const asked = ['Comm.Channel.Enable "tells"', 'Comm.Channel.Enable "songs"'];
  expect([hear(list, vitals), hear(vitals, list), hear(list)].map(enabling)).toEqual([
    asked,
    asked,
    [],
  ]);
});

it("names the player whom a tell went to", () => {
  const game = hear([
    "Comm.Channel.Text",
    { channel: "tells", talker: "you", destination: "Al", text: "hi" },
  ]);
  expect(game.latest("Comm.Channel.Text")).toMatchObject({ sender: "you", recipient: "Al" });
  game.link.close();
});

it("changes a room's exits one at a time", () => {
  const game = hear(
    vitals,
    ["Room.Info", { id: 1, exits: { n: { id: 2 }, s: { id: 3 }, e: { id: 4 } } }],
    ["Room.UpdateExits", { n: { name: "gate" }, s: false, d: { id: 5 } }],
  );
  expect(game.latest("Room.Info")).toEqual({
    id: "1",
    exits: [
      { ...north("2"), door: true },
      { direction: "east", target: "4" },
      { direction: "down", target: "5" },
    ],
  });
});

it("gets its own actions when its channels came before it was known", () => {
  const game = hear(["Comm.Channel.List", [{ name: "songs", command: "sing" }]], vitals);
  expect(game.latest("Core.Actions")).toMatchObject({
    look: "examine {target}",
    channels: { songs: { speak: "sing {text}" } },
  });
});

it("is known by its status, which may come before its vitals", () => {
  const game = hear(["Char.StatusVars", { level: 26, race: "Dwarf", "next-level-xp": 50 }]);
  expect([game.latest("Char.Info"), game.latest("Char.Vitals")]).toEqual([
    { race: "Dwarf" },
    { level: 26 },
  ]);
});
