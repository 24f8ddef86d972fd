import { expect, it } from "vitest";
import { firstBanks, pressOf } from "./banks";

const room = {
  room: undefined,
  players: [],
  npcs: [
    { id: "maud", name: "Maud", actions: ["talk", "attack"] },
    { id: "7", keyword: "gull", name: "a gull", actions: ["attack"] },
  ],
  items: [{ id: "x;drop all", name: "a trap" }],
};

it.each([
  ["look\n\n score ", { send: ["look", "score"] }],
  ["attack {enemy}\ntalk {npc}", { send: ["attack gull", "talk maud"] }],
  ["stand\nsay ...", { send: ["stand"], begin: "say " }],
  ["get {item}", { send: [], begin: "get " }],
])("presses %j", (commands, press) => {
  expect(pressOf({ label: "", commands }, room)).toEqual(press);
});

it("starts with the game's own spellings, and leaves out what it lacks", () => {
  const banks = firstBanks({
    look: "l {target}",
    attack: "kill {target}",
    tell: "page {target}={text}",
  });
  expect(banks.map(({ buttons }) => buttons.map(({ commands }) => commands))).toEqual([
    ["l", "get ...", "inventory"],
    ["kill {enemy}", "flee", "score"],
    ["say ...", "page ...", "who", "help"],
  ]);
});
