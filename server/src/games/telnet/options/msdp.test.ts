import { afterEach, expect, it, vi } from "vitest";
import { StatusBoard } from "../status-board";
import { doIt, gmcp, sub, will } from "../testing/bytes";
import { TestLink } from "../testing/test-link";
import { parseMsdp } from "./msdp-parser";

afterEach(() => void vi.useRealTimers());

/** `$` is VAR and `=` is VAL; braces and brackets are tables and arrays. */
const encode = (text: string) =>
  text.replace(/[$={}[\]]/g, (mark) => String.fromCharCode("$={}[]".indexOf(mark) + 1));
const msdp = (text: string) => sub("MSDP", encode(text));

it.each([
  ["$A=1$B=", { A: "1", B: "" }],
  ["$A=1=2", { A: ["1", "2"] }],
  ["$A={$B=[=1={$C=2}]}$D=3", { A: { B: ["1", { C: "2" }] }, D: "3" }],
  ["junk}]=$A={$B=1", { A: { B: "1" } }],
])("parses %s", (text, variables) => {
  expect(parseMsdp(encode(text))).toEqual(variables);
});

it("asks for each variable by itself, the operator's among them", () => {
  const mappings = new Map([["msdp", [{ to: "Char.Vitals" as const, keys: { mp: "BLOOD" } }]]]);
  const game = new TestLink({ profile: { mappings } }).feed(will("MSDP"));
  const sent = game.takeSent();
  expect(sent.includes(msdp("$REPORT=HEALTH")) && sent.includes(msdp("$REPORT=BLOOD"))).toBe(true);
  expect(game.feed(msdp("$BLOOD=4")).latest("Char.Vitals")).toEqual({ mp: 4 });
});

it("asks nothing of a game that is known to be Evennia", () => {
  const status = new StatusBoard();
  status.note({ codebase: "Evennia" });
  expect(new TestLink({ status }).feed(will("MSDP")).takeSent()).toEqual(doIt("MSDP"));
});

it("merges vitals, and leaves out what the game reports as empty or zero", () => {
  const game = new TestLink().feed(msdp("$HEALTH=-3$HEALTH_MAX=24"), msdp("$MOVEMENT=7$RACE="));
  game.feed(
    msdp("$EXPERIENCE=1$EXPERIENCE_MAX=0$EXPERIENCE_TNL=0$CLASS=Thief$ROOM_VNUM=0$ROOM_NAME="),
  );
  expect(game.hangUp().latest("Char.Vitals")).toEqual({ hp: -3, maxHp: 24, sp: 7, xp: 1 });
  expect(game.latest("Char.Info")).toEqual({ class: "Thief" });
  expect(game.packages("Room.Info")).toEqual([]);
  expect(game.link.details().dialect).toBe("msdp");
});

it("reads a room's table, and effects", () => {
  const game = new TestLink().feed(
    msdp(
      "$ROOM={$VNUM=7$NAME=Inn$AREA=Town$COORDS={$X=1$Y=2$Z=0}$EXITS={$N=8}}$AFFECTS={$haste=30}",
    ),
  );
  const exits = [{ direction: "north", target: "8" }];
  expect(game.latest("Room.Info")).toEqual({
    id: "7",
    name: "Inn",
    area: "Town",
    x: 1,
    y: 2,
    z: 0,
    exits,
  });
  expect(game.latest("Char.Status")).toEqual({
    effects: [{ id: "haste", name: "haste", duration: 30 }],
  });
});

it("never mixes two rooms that come one variable at a time", () => {
  vi.useFakeTimers();
  const game = new TestLink();
  for (const [id, exit] of [
    ["1", "n=2"],
    ["2", "s=1"],
  ]) {
    game.feed(msdp(`$ROOM_EXITS={$${exit}}`)).feed(msdp(`$ROOM_VNUM=${id}`));
    vi.runAllTimers();
  }
  expect(game.packages("Room.Info")).toEqual([
    { id: "1", exits: [{ direction: "north", target: "2" }] },
    { id: "2", exits: [{ direction: "south", target: "1" }] },
  ]);
});

it("gives way to GMCP", () => {
  const game = new TestLink().feed(gmcp("Char.Vitals", { hp: 9 }), msdp("$HEALTH=10"));
  expect(game.latest("Char.Vitals")).toEqual({ hp: 9 });
});
