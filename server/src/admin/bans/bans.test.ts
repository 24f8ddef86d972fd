import { expect, it } from "vitest";
import { eventually } from "../../gateway/testing/eventually";
import { startTinyServer } from "../../testing/tiny-world";
import { joinGame, signedInAs } from "../testing/console-client";

const BANNED = [4006, "BANNED"];

it("keeps a banned account out, with the reason, until the ban runs out", async () => {
  const server = await startTinyServer();
  const moderator = await signedInAs(server, "moderator");
  const [ada, bea] = [await joinGame(server, "ada"), await joinGame(server, "bea")];

  const ban = { kind: "account", target: "ADA", reason: "Spam", minutes: 10 };
  expect((await moderator.send("POST", "/api/bans", ban)).body).toMatchObject({ ended: 1 });
  expect(await ada.wire.farewell()).toEqual(BANNED);
  expect(ada.wire.all("error")[0]?.payload.text).toMatch(
    /^Your account is banned until .* UTC: Spam$/,
  );
  expect(await ada.rejoin()).toEqual(BANNED);
  expect((await ada.browser.send("POST", "/characters", { name: "Eve" })).body.code).toBe("BANNED");
  await expect(server.browser().login("ada")).rejects.toThrow("Spam");
  expect((await moderator.get("/api/accounts?q=ada")).body.accounts).toContainEqual(
    expect.objectContaining({ username: "ada", banned: true }),
  );
  expect((await bea.wire.command("look")).type).toBe("ack");

  server.pass(10 * 60_000);
  expect(await ada.rejoin()).toBe("in");
  expect((await moderator.get("/api/bans")).body.bans).toEqual([]);
});

it("ends the live and waiting sessions of a range, and no others, until the ban is lifted", async () => {
  const server = await startTinyServer({ trustProxy: true });
  const moderator = await signedInAs(server, "moderator");
  const live = await joinGame(server, undefined, "203.0.113.7");
  const waiting = await joinGame(server, undefined, "203.0.113.200");
  const neighbour = await joinGame(server, undefined, "203.0.114.7");
  await waiting.wire.cut();
  await eventually(async () => (await server.directory.stats())[0]?.waiting).toBe(1);

  const ban = (reason: string) =>
    moderator.send("POST", "/api/bans", { kind: "address", target: "203.0.113.9/24", reason });
  expect((await ban("Bots")).body).toMatchObject({ ended: 2, ban: { expiresAt: null } });
  expect(await live.wire.farewell()).toEqual(BANNED);
  expect(await waiting.rejoin()).toEqual(BANNED);
  expect(await server.directory.list()).toMatchObject([{ userId: neighbour.user.id }]);
  await expect(server.browser({ "x-forwarded-for": "203.0.113.1" }).guest()).rejects.toThrow(
    "Bots",
  );

  await ban("Still bots");
  const { bans } = (await moderator.get("/api/bans")).body;
  expect(bans).toMatchObject([{ label: "203.0.113.0/24", reason: "Still bots" }]);
  await moderator.send("DELETE", `/api/bans/${bans[0].id}`);
  expect(await waiting.rejoin()).toBe("in");
  expect((await moderator.audit()).at(-1)).toBe("moderator unban 203.0.113.0/24");
});

it("bans a guest by the name that the console shows", async () => {
  const server = await startTinyServer();
  const moderator = await signedInAs(server, "moderator");
  const { user, rejoin } = await joinGame(server);
  await moderator.send("POST", "/api/bans", {
    kind: "account",
    target: user.username,
    reason: "x",
  });

  expect(await rejoin()).toEqual(BANNED);
});

it("refuses a ban that names no one, or everyone", async () => {
  const moderator = await signedInAs(await startTinyServer(), "moderator");
  const codeFor = async (kind: string, target: string) =>
    (await moderator.send("POST", "/api/bans", { kind, target, reason: "x" })).body.code;

  expect(await codeFor("account", "nobody")).toBe("NO_SUCH_ACCOUNT");
  expect(await codeFor("address", "10.1")).toBe("INVALID_RANGE");
  expect(await codeFor("address", "0.0.0.0/0")).toBe("RANGE_TOO_WIDE");
});
