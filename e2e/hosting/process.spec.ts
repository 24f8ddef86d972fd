import { play } from "../../server/src/testing/play";
import { ApiClient } from "../../server/src/testing/api-client";
import { FakeMud } from "../support/fake-mud";
import { expect, test } from "../support/fixtures";
import { freePort } from "../support/ports";
import { WirePlayer } from "../wire/wire-player";

for (const signal of ["SIGTERM", "SIGHUP"] as const) {
  test(`${signal} warns the players, closes with 1012 and exits cleanly`, async ({ startMaid }) => {
    const maid = await startMaid();
    const browser = new ApiClient(maid.url);
    const game = await play(browser, (await browser.guest()).characters[0]!.id);
    const before = game.frames.length;

    await maid.kill(signal);
    expect(await game.closed).toBe(1012);
    expect(game.frames.slice(before).map((frame) => JSON.parse(frame).type)).toContain("system");
    expect(maid.child?.exitCode).toBe(0);

    await maid.start();
    expect((await browser.get("/auth/me")).body.characters[0].location).toEqual(expect.any(String));
  });
}

test("a game that is down is reported at start-up, and played once it is up", async ({
  own,
  startMaid,
}) => {
  test.skip(process.platform !== "linux");
  const mud = own(new FakeMud());
  mud.port = await freePort();
  const maid = await startMaid(["--game", mud.url]);
  await expect.poll(() => maid.output).toContain(`Cannot reach the game at 127.0.0.1:${mud.port}`);

  await mud.start();
  await (await (await WirePlayer.guest(maid)).play()).line("Welcome to the test game.");
  expect(mud.sockets).toHaveLength(1);
});

test("a pack beside a telnet game is reported as unused", async ({ startMaid, telnet }) => {
  const maid = await startMaid(["--game", telnet.mud.url, "--pack", "harbour"]);
  expect(maid.output).toContain("--pack is not used");
  expect(telnet.maid.output).not.toContain("--pack");
});

test("a single node loads nothing of PostgreSQL, Redis, single sign-on or metrics", async ({
  startMaid,
}) => {
  const report = `import { writeSync } from "node:fs";
    export function load(url, context, next) { writeSync(2, url + "\\n"); return next(url, context); }`;
  const asModule = (code: string): string => `data:text/javascript,${encodeURIComponent(code)}`;
  const register = `import { register } from "node:module"; register("${asModule(report)}");`;
  const maid = await startMaid([], { NODE_OPTIONS: `--import=${asModule(register)}` });
  await new ApiClient(maid.url).guest();

  expect(maid.output).toContain("node_modules/fastify/");
  expect(maid.output).not.toMatch(/node_modules\/(pg|ioredis|openid-client|prom-client)\//);
});
