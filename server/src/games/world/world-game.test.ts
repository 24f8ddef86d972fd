import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pino } from "pino";
import { expect, it, onTestFinished, vi } from "vitest";
import { temporaryDatabase } from "../../storage/testing/temporary-database";
import { WorldSaves } from "../../storage/world-saves";
import type { Player } from "../game";
import { seededRandom } from "./engine/random";
import { playerNamed, Screen } from "./testing/screen";
import { testPack, writePack, type Edit } from "./testing/test-pack";
import { WorldGame } from "./world-game";

const PATIENTLY = { timeout: 50_000, interval: 10 };
const NO_WELL_OR_STICK: Edit[] = [
  [/ +(down|well|stick):.*\n(?<!kit.*\n)/g, ""],
  [", stick: 1", ""],
];

async function host(saves?: WorldSaves, ...edits: Edit[]) {
  const store = saves ?? new WorldSaves(await temporaryDatabase());
  const packDir = writePack(mkdtempSync(path.join(tmpdir(), "maid-pack-")), ...edits);
  const log = pino({ level: "silent" });
  const pack = testPack(...edits);
  const game = new WorldGame({ pack, packDir, store, log, now: () => 0, random: seededRandom(1) });
  onTestFinished(async () => {
    await game.stop();
    rmSync(packDir, { recursive: true });
  });
  async function join(name = "Ann", fields: Partial<Player> = {}) {
    const screen = new Screen();
    const link = await game.connect(playerNamed(name, fields), screen);
    const type = (...lines: string[]) =>
      lines.map((line) => screen.during(() => link.send(line, () => {}))).at(-1);
    return { screen, senses: screen.senses, link, type };
  }
  const saved = async (name: string) => JSON.parse((await store.load(`id-${name}`)) ?? "{}");
  return { game, store, packDir, join, saved };
}

it("describes itself, with the pack's own packages", async () => {
  const { game, join } = await host();
  await join();
  expect(game.describe()).toMatchObject({
    name: "Yard",
    players: 1,
    classes: [{ id: "farmer" }, { id: "witch" }],
    packages: ["Quest 1", "Craft 1", "Bell 2"],
  });
});

it("acknowledges a command before its reply, and says nothing once closed", async () => {
  const { join } = await host();
  const { link, screen, type } = await join();
  const answer = screen.during(() => link.send("say hi", (echo) => screen.text(`> ${echo}`)));
  expect(answer).toBe('> say hi\nYou say, "hi"');
  expect(link.refresh(["Char.Status", "Other.Thing"])).toEqual(["Char.Status"]);
  expect(screen.dataOf("Char.Status")).toHaveLength(2);
  type("talk ida");
  link.close();
  expect([type("look"), screen.dataOf("Dialogue.End"), screen.ended]).toEqual(["", [], undefined]);
});

it("brings a character back whole in another process's world", async () => {
  const first = await host();
  const before = await first.join("Ann", { class: "witch" });
  before.type(
    "wield stick",
    "eat bun",
    "talk ida",
    "1",
    "search",
    "leave ooc",
    "n",
    "talk tom",
    "get key",
  );
  before.type("s", "unlock door", "get flour");
  await first.game.stop();

  const { join, game } = await host(first.store);
  expect(await game.preview("id-Ann")).toMatchObject({
    level: 1,
    location: "The Yard",
    equipment: [{ slot: "mainHand", name: "a stick" }],
  });
  const after = await join();
  for (const name of [
    "Char.Info",
    "Char.Vitals",
    "Char.Status",
    "Room.Info",
    "Room.Items",
    "Comm.Channel.List",
  ]) {
    expect(after.screen.latest(name), name).toEqual(before.screen.latest(name));
  }
  for (const part of ["inventory", "equipment", "quests"] as const) {
    expect(after.senses[part], part).toEqual(before.senses[part]);
  }
});

it("loads a character whose room and item have left the pack, and keeps the item for later", async () => {
  const first = await host();
  (await first.join()).type("wield stick", "search", "down");
  await first.game.stop();

  const second = await host(first.store, ...NO_WELL_OR_STICK);
  const { senses, type } = await second.join();
  expect([senses.room.id, senses.equipment, [...senses.inventory]]).toEqual([
    "yard",
    [],
    [["bun", 2]],
  ]);
  expect(type("inventory")).not.toContain("stick");
  await second.game.stop();

  expect((await (await host(first.store)).join()).senses.held("stick")).toBe(1);
});

it.each(['{"version":2}', "{not json"])(
  "leaves alone the save %s, which it cannot read",
  async (data) => {
    const { game, store, join } = await host();
    await store.saveAll([{ characterId: "id-Ann", data }]);
    await expect(join()).rejects.toThrow("cannot be read");
    await game.stop();
    expect(await store.load("id-Ann")).toBe(data);
  },
);

it("plays on while the database is away, then saves both sides of a gift together", async () => {
  const { game, store, join, saved } = await host();
  const [ann, bob] = [await join(), await join("Bob")];
  const saveAll = vi.spyOn(store, "saveAll").mockRejectedValue(new Error("away"));
  ann.type("give 2 buns to bob", "quit");
  expect(ann.screen.ended).toContain("left the game");
  await vi.waitUntil(async () => (await game.diagnose()).findings.length > 1, PATIENTLY);
  expect(bob.type("i")).toContain("a bun (4)");
  expect((await join()).senses.held("bun")).toBe(0);

  saveAll.mockRestore();
  await vi.waitUntil(async () => (await saved("Bob")).items?.[0][1] === 4, PATIENTLY);
  expect((await saved("Ann")).items).toEqual([["stick", 1]]);
});

it("saves a change that is made while a save is under way", async () => {
  const { game, store, join, saved } = await host();
  const { type } = await join();
  const write = store.saveAll.bind(store);
  const saveAll = vi.spyOn(store, "saveAll").mockImplementationOnce(async (saves) => {
    type("north");
    await game.preview("id-Ann");
    await write(saves);
  });
  await vi.waitUntil(() => saveAll.mock.calls.length > 0, PATIENTLY);
  await vi.waitUntil(async () => (await saved("Ann")).room === "barn", PATIENTLY);
  expect(saveAll).toHaveBeenCalledTimes(2);
});

it("has one body for a character that connects twice at once", async () => {
  const { game, join } = await host();
  const [older, newer] = await Promise.all([join(), join()]);
  expect(older.screen.ended).toContain("elsewhere");
  older.type("drop all");
  older.link.close();
  expect([newer.senses.ground, game.describe().players]).toEqual([["flour"], 1]);
});

it("takes names that differ only in case for one name", async () => {
  const { game, join } = await host();
  await join("Émile");
  await expect(join("éMILE")).rejects.toThrow("already playing");
  for (const name of [
    "IDA",
    "You",
    "Ann says",
    "[ooc]",
    "A\u202eb",
    "",
    "\u3164",
    "Bob\ufe0f",
    "B\u043eb",
    "\u13a0ab",
  ]) {
    expect(game.refuseName(name), name).toBeDefined();
  }
  for (const name of ["Ann", "Zoë", "O'Neil", "明"])
    expect(game.refuseName(name), name).toBeUndefined();
});

it("mutes a player at once, and still after they come back", async () => {
  const { game, join } = await host();
  const ann = await join();
  await game.setMuted("id-Ann", true);
  expect(ann.type("say hi")).toContain("muted");
  ann.link.close();
  const back = await join();
  expect(back.type("ooc hi")).toContain("muted");
  await game.setMuted("id-Ann", false);
  expect(back.type("say hi")).toBe('You say, "hi"');
});

it("forgets a character for good, even in mid-play", async () => {
  const { game, store, join } = await host();
  const { type, screen } = await join();
  await game.setMuted("id-Ann", true);
  type("north");
  await game.forget("id-Ann");
  await game.stop();
  expect(screen.ended).toContain("deleted");
  expect([await store.load("id-Ann"), await game.isMuted("id-Ann")]).toEqual([undefined, false]);
});

it("reloads the pack under the players, unless it has faults", async () => {
  const { game, packDir, join } = await host();
  const [ann, bob] = [await join(), await join("Bob")];
  ann.type("drop bun", "wield stick", "search", "down");
  bob.type("north", "attack mouse");

  writePack(packDir, ["north: barn", "north: bran"]);
  expect((await game.reload()).faults).toEqual([expect.stringContaining('"bran"')]);
  expect(bob.senses.foe).toBe("mouse");

  writePack(packDir, ...NO_WELL_OR_STICK, ["The Barn", "The New Barn"]);
  expect(await game.reload()).toEqual({ faults: [] });
  expect([ann.senses.room.id, ann.senses.equipment, ann.senses.ground]).toEqual([
    "yard",
    [],
    ["bun", "flour"],
  ]);
  expect([bob.senses.room.name, bob.senses.foe]).toEqual(["The New Barn", undefined]);
  expect([ann.screen.ended, bob.screen.ended]).toEqual([undefined, undefined]);
  expect(bob.type("south")).toContain("Also here: Ann.");
});
