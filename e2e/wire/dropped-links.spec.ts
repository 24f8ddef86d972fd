import { FakeMud, WILL_ECHO, WONT_ECHO } from "../support/fake-mud";
import { expect, test } from "../support/fixtures";
import { expectNothingLostToCuts } from "./link-cutting";
import { WirePlayer } from "./wire-player";

const WELCOME = "Welcome to the test game.";

test("nothing is lost, doubled or reordered over 200 cuts of the link", async ({ telnet }) => {
  await expectNothingLostToCuts(telnet.mud, await WirePlayer.guest(telnet.maid));
});

test("a session keeps the player's place through what happens while they are away", async ({
  own,
  startMaid,
}) => {
  const mud = await own(new FakeMud()).start();
  const maid = await startMaid(["--game", mud.url, "--resume-bytes", "4000"]);
  const arrive = async () => {
    const player = await WirePlayer.guest(maid);
    const client = await player.play();
    await client.line(WELCOME);
    return { player, client, game: mud.sockets.at(-1)! };
  };

  await test.step("a game that closes with no browser attached", async () => {
    const { player, client, game } = await arrive();
    await client.cut();
    game.end("You have been idle too long.\r\nGoodbye");
    await expect.poll(async () => (await player.api.get("/status")).body.players).toBe(0);
    const back = await player.play(client.resumption);
    expect(await back.farewell()).toEqual([4005, "GAME_CLOSED"]);
    expect(back.lines).toEqual(["You have been idle too long.", "Goodbye"]);
    expect((await player.play()).sync.outcome).toBe("new");
  });

  await test.step("a sleeping device after a takeover", async () => {
    const { player, client: phone } = await arrive();
    await phone.cut();
    const desktop = await player.play();
    expect([desktop.sync.outcome, desktop.lines]).toEqual(["attached", [WELCOME]]);
    expect(await player.knock(phone.resumption)).toEqual([4004, undefined]);
    expect((await desktop.command("still here")).type).toBe("ack");
  });

  await test.step("a second drop after a gap", async () => {
    const { player, client, game } = await arrive();
    const missedFrom = client.resumption;
    const lines = Array.from({ length: 1000 }, (_, index) => `line ${index}`);
    game.write(`${lines.join("\r\n")}\r\n`);
    await client.line("line 999");

    const second = await player.play(missedFrom);
    expect(second.sync.outcome).toBe("gap");
    await second.cut();
    const heard = second.all("text")[0]!;
    const third = await player.play({ ...missedFrom, lastSeq: heard.seq });
    expect(third.sync.outcome).toBe("resumed");
    const seen = [...heard.payload.text.split("\n"), ...third.lines];
    expect(seen).toEqual(lines.slice(-second.lines.length));
  });

  await test.step("a reload at a password prompt", async () => {
    const { player, client, game } = await arrive();
    game.write(Buffer.concat([WILL_ECHO, Buffer.from("Password: ")]));
    await client.until(() => client.all("prompt").at(-1)?.payload.text === "Password: ");
    const reloaded = await player.play({ ...client.resumption, lastSeq: null });
    expect(reloaded.dataOf("Core.Input")).toEqual([{ masked: true }]);
    expect(reloaded.all("prompt").at(-1)!.payload.text).toBe("Password: ");

    expect((await reloaded.command("s3cret")).payload).toEqual({});
    await expect.poll(() => mud.lines).toContain("s3cret");
    game.write(Buffer.concat([WONT_ECHO, Buffer.from("\r\nIn.\r\n")]));
    await reloaded.line("In.");
    const again = await player.play();
    expect(again.dataOf("Core.Input")).toEqual([{ masked: false }]);
    expect(JSON.stringify(again.messages) + maid.output).not.toContain("s3cret");
  });

  await test.step("signing out", async () => {
    const { player, client, game } = await arrive();
    await player.api.post("/auth/logout");
    expect(await client.closed).toBe(4001);
    await expect.poll(() => game.closed).toBe(true);
  });
});

test("a restart never runs a command in flight again, and SIGTERM warns first", async ({
  telnet,
}) => {
  const { mud, maid } = telnet;
  const player = await WirePlayer.guest(maid);
  const before = await player.play();
  before.socket.pause();
  before.send("command", { text: "sell sword" });
  await expect.poll(() => mud.lines).toEqual(["sell sword"]);
  await maid.kill();
  await maid.start();
  await before.cut();

  // A client that resent too early, before it knew the session, must do no harm either.
  const retry = await player.open().init(player.characterId, before.resumption);
  retry.send("command", { text: "sell sword" });
  expect(await retry.farewell()).toEqual([4005, "SESSION_GONE"]);
  const after = await player.play();
  expect(after.sync.outcome).toBe("new");
  expect(after.sync.sessionId).not.toBe(before.sync.sessionId);
  await after.command("look");
  await expect.poll(() => mud.lines).toEqual(["sell sword", "look"]);

  await maid.kill("SIGTERM");
  expect(await after.closed).toBe(1012);
  expect(after.all("system")).toMatchObject([{ payload: { level: "warning" } }]);
});
