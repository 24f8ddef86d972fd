import { expect, it } from "vitest";
import { gmcp } from "../telnet/testing/bytes";
import { TestLink } from "../telnet/testing/test-link";

it.each([
  ["\x1b[36m<20hp 100m 99mv> ", { hp: 20, mp: 100, sp: 99 }],
  ["<5/20hp 1/2m 3/4mv>\r\n", { hp: 5, maxHp: 20, mp: 1, maxMp: 2, sp: 3, maxSp: 4 }],
  ["-3H 100M 83V (news) (motd) > ", { hp: -3, mp: 100, sp: 83 }],
  ["Al says '<1hp 1m 1mv> '\r\n", undefined],
])("reads the stock prompt %j", (prompt, vitals) => {
  expect(new TestLink().feed(prompt).latest("Char.Vitals")).toEqual(vitals);
});

it("sends a prompt's vitals once, and prefers the game's own", () => {
  const game = new TestLink().feed("<20hp 1m 1mv> ").type("look").feed("<20hp 1m 1mv> ");
  game.type("look").feed(gmcp("Char.Vitals", { hp: 7 }), "<19hp 1m 1mv> ");
  expect(game.packages("Char.Vitals")).toMatchObject([{ hp: 20 }, { hp: 7 }]);
});
