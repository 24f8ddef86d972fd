import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { loadPack } from "../../server/src/games/world/pack/load-pack";
import { Bot } from "../../server/src/games/world/playtest/bot";
import { ApiClient } from "../../server/src/testing/api-client";
import { expect, test } from "../support/fixtures";
import { MAID_BIN, type MaidProcess } from "../support/maid-process";
import { Adventurer } from "./adventurer";

const PACK = path.resolve(MAID_BIN, "../packs/low-water");

async function guest(maid: MaidProcess) {
  const api = new ApiClient(maid.url);
  const { id, name } = (await api.guest()).characters[0]!;
  return { api, id, name, enter: () => new Adventurer(api).enter(id) };
}

function run(...args: string[]) {
  return spawnSync(process.execPath, [MAID_BIN, ...args], { encoding: "utf8" });
}

/** The save, as another process sees it while the server runs. */
async function savedCoins({ data }: MaidProcess, characterId: string) {
  const { openDatabase } = await import("../../server/src/storage/database");
  const { WorldSaves } = await import("../../server/src/storage/world-saves");
  const db = await openDatabase({ data });
  const save = await new WorldSaves(db).load(characterId).finally(() => db.destroy());
  return (JSON.parse(save ?? "{}") as { coins?: number }).coins;
}

test("two players meet, talk and fight together", async ({ startMaid }) => {
  const maid = await startMaid(["--world-speed", "4"]);
  const [first, second] = [await guest(maid), await guest(maid)];
  const [ann, bob] = [await first.enter(), await second.enter()];
  await ann.hears(`${second.name} arrives.`);
  await ann.type("say Shall we?");
  await bob.hears(`${first.name} says, "Shall we?"`);
  await bob.type(`tell ${first.name.toUpperCase()} After you.`);
  await ann.hears(`${second.name} tells you, "After you."`);

  // The ram stands long enough for both to join in, and is fought again if one was too late.
  for (const player of [ann, bob]) await player.type("n", "n", "n", "n", "w");
  await expect(async () => {
    await Promise.all([ann.type("attack ram"), bob.type("attack ram")]);
    expect(ann.text).toContain(`${second.name} hits the resentful ram`);
  }).toPass();
  for (const player of [ann, bob]) await player.hears("You gain 28 experience");
});

test("a player finishes every quest, and is whole after the server is killed", async ({
  startMaid,
}) => {
  test.slow();
  const maid = await startMaid(["--world-speed", "25", "--world-seed", "1"]);
  const pack = (await loadPack(PACK)).pack!;
  const { api, id, enter } = await guest(maid);
  const bot = new Bot(pack, "docker", false);
  const player = await new Adventurer(api, bot.senses).enter(id);
  for (let move = bot.nextMove(); !bot.finished; move = bot.nextMove()) {
    if (move) await player.type(move);
    else await sleep(40).then(() => player.wire.settle());
  }
  const { quests, inventory, equipment, vitals, room } = bot.senses;
  expect([...pack.quests.keys()].filter((quest) => !bot.senses.hasFinished(quest))).toEqual([]);
  expect(player.wire.dataOf("Tide.Forecast").at(-1)).toMatchObject({ state: "turning" });

  // A last purchase marks the point that the save must have reached.
  await player.type("north", "buy bun");
  await expect.poll(() => savedCoins(maid, id)).toBe(vitals.coins! - 3);
  await maid.kill("SIGKILL");
  await maid.start();
  const { senses } = await enter();
  expect(room.id).toBe("quay");
  expect(senses).toMatchObject({ quests, inventory, equipment, room: { id: "market" } });
  expect(senses.vitals).toMatchObject({
    level: vitals.level,
    xp: vitals.xp,
    coins: vitals.coins! - 3,
  });
});

test("a kill in the middle of trading neither doubles nor loses anything", async ({
  startMaid,
}) => {
  const maid = await startMaid();
  const accounts = [await guest(maid), await guest(maid)];
  for (const killAfterMs of [230, 570]) {
    const players = await Promise.all(accounts.map(({ enter }) => enter()));
    const trading = players.map(async (player, index) => {
      const other = accounts[1 - index]!.name;
      for (;;)
        await player.type(
          `give ${index + 1} buns to ${other}`,
          `give ${2 - index} coins to ${other}`,
        );
    });
    const stopped = Promise.allSettled(trading);
    await players[0]!.hears("gives you");
    await sleep(killAfterMs);
    await maid.kill("SIGKILL");
    await stopped;
    await maid.start();
    const after = (await Promise.all(accounts.map(({ enter }) => enter()))).map(
      ({ senses }) => senses,
    );
    expect(after[0]!.held("bun") + after[1]!.held("bun")).toBe(6);
    expect(after[0]!.vitals.coins! + after[1]!.vitals.coins!).toBe(10);
  }
});

test("the pack that ships passes maid playtest", () => {
  const { status, stdout } = run("playtest", PACK);
  expect(stdout).toMatch(
    /first reward: \d+ s.\nEvery room can be reached.\nEvery quest can be finished./,
  );
  expect(status).toBe(0);
});

test("another pack is served, or else refused with its faults", async ({ startMaid }, info) => {
  const dir = info.outputPath("pack");
  cpSync(PACK, dir, { recursive: true });
  const edit = (from: string, to: string) => {
    const file = path.join(dir, "wrackham/rooms.yaml");
    writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
  };
  edit("name: The Quay", "name: The Other Quay");
  const maid = await startMaid(["--pack", dir]);
  expect((await (await guest(maid)).enter()).senses.room.name).toBe("The Other Quay");

  edit("north: market", "north: markte");
  const fault =
    /^wrackham\/rooms.yaml:\d+: exit "north" of "quay" leads to "markte", which is no room. Did you mean "market"\?$/m;
  expect(run("check", dir)).toMatchObject({ status: 1, stdout: expect.stringMatching(fault) });
  await expect(startMaid(["--pack", dir])).rejects.toThrow(fault);
});
