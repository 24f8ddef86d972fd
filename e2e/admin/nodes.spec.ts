import { lacksProgram } from "../../scripts/find-program.js";
import { RedisServer } from "../../server/src/cluster/testing/redis-server";
import { startPostgres } from "../../server/src/storage/testing/postgres";
import { expectAccessible } from "../support/axe";
import { FakeMud, WILL_GMCP } from "../support/fake-mud";
import { expect, test } from "../support/fixtures";
import { WirePlayer } from "../wire/wire-player";
import { button, choose, goTo, setUp, toast } from "./console";

const HOSTILE = "<img src=x onerror=alert(1)>";

test.skip(["initdb", "redis-server"].some(lacksProgram));

test("the console of one node sees, bans on and drains another", async ({
  page,
  own,
  startMaid,
}) => {
  const [postgres, redis, mud] = await Promise.all([
    startPostgres().then(own),
    own(new RedisServer()).start(),
    own(new FakeMud()).start(),
  ]);
  mud.onConnect = (socket) => socket.write(Buffer.concat([WILL_GMCP, Buffer.from("Hello.\r\n")]));
  const shared = ["--database", await postgres.createDatabase(), "--redis", redis.url];
  const start = (name: string) => startMaid([...shared, "--game", mud.url, "--node-name", name]);
  const [a, b] = await Promise.all([start("a"), start("b")]);
  const player = await WirePlayer.guest(b);
  const { body: character } = await player.api.post("/characters", { name: HOSTILE });
  const wire = await player.open().attach(character.id);
  await wire.line("Hello.");

  await setUp(page, a);
  await expect(page.getByRole("rowheader")).toHaveText(["a", "b"]);
  await expect(page.getByText("The game can be played.")).toBeVisible();
  await expectAccessible(page, "the nodes");

  await goTo(page, "Sessions");
  const row = page.getByRole("row", { name: HOSTILE });
  await expect(row).toContainText("GMCP");
  await expect(row.getByRole("cell", { name: "b", exact: true })).toBeVisible();
  await expectAccessible(page, "a telnet game's sessions");
  const dialog = await choose(page, /^Actions for/, "Ban");
  await dialog.getByLabel("Reason").fill("Spam");
  await button(dialog, "Ban").click();
  expect(await wire.farewell()).toEqual([4006, "BANNED"]);
  expect(await player.knock()).toEqual([4006, "BANNED"]);

  await goTo(page, "Accounts");
  await page.getByLabel("Search accounts").fill("ONERROR");
  await expect(page.getByRole("row", { name: HOSTILE })).toContainText("Banned");
  await expect(page.locator("img")).toHaveCount(0);

  await goTo(page, "Operations");
  await page.getByLabel("What to tell players").fill("Back soon.");
  await page.getByLabel("Countdown").selectOption("0");
  await button(page, "Start maintenance").click();
  await expect(button(page, "Open the game")).toBeVisible();
  expect((await player.api.get("/game")).body.maintenance).toContain("Back soon.");

  await goTo(page, "Overview");
  await button(page, "Drain b").click();
  await button(page, "Drain").click();
  await expect(toast(page)).toHaveText("b is draining.");
  await expect(page.getByRole("row", { name: /^b / })).toContainText("Draining");
  expect((await player.api.get("/ready")).status).toBe(503);
});
