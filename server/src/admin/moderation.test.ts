import { expect, it } from "vitest";
import { eventually } from "../gateway/testing/eventually";
import { PASSWORD } from "../testing/api-client";
import { startTestServer } from "../testing/test-server";
import { startTinyServer } from "../testing/tiny-world";
import { joinGame, noticesOf, signedInAs } from "./testing/console-client";

it("lists and searches sessions, and shows nothing that was typed", async () => {
  const server = await startTinyServer({ trustProxy: true });
  const admin = await signedInAs(server, "admin");
  const ada = await joinGame(server, "ada_1", "203.0.113.7");
  const bea = await joinGame(server, "bea_2", "198.51.100.9");
  await ada.wire.command("whisper a-private-word");
  await bea.wire.cut();
  const search = async (q: string) => (await admin.get(`/api/sessions?q=${q}`)).body.sessions;

  expect(await search("ADA_1")).toMatchObject([
    { id: ada.wire.sync.sessionId, address: "203.0.113.7", attached: true, options: [] },
  ]);
  await eventually(() => search("198.51.100.0/24")).toMatchObject([
    { username: "bea_2", attached: false },
  ]);
  expect((await admin.get("/api/sessions?limit=1")).body).toMatchObject({
    sessions: [{}],
    total: 2,
  });
  const pages = ["sessions", "accounts", "audit", "overview"].map((page) =>
    admin.get(`/api/${page}`),
  );
  expect(JSON.stringify(await Promise.all(pages))).not.toContain("a-private-word");
});

it("names the account of a guest who has registered in the middle of a game", async () => {
  const server = await startTinyServer();
  const viewer = await signedInAs(server, "viewer");
  await (await joinGame(server)).browser.register("mira");
  expect((await viewer.get("/api/sessions")).body.sessions).toMatchObject([{ username: "mira" }]);
});

it("messages one, broadcasts to all, kicks, and records each", async () => {
  const server = await startTinyServer();
  const moderator = await signedInAs(server, "moderator");
  const [ada, bea] = [await joinGame(server, "ada"), await joinGame(server, "bea")];
  const session = `/api/sessions/${ada.wire.sync.sessionId}`;
  const broadcast = (text: unknown) => moderator.send("POST", "/api/broadcast", { text });

  await moderator.send("POST", `${session}/message`, { text: "Mind your words" });
  expect((await broadcast("Fair at\r\neight")).body).toEqual({ delivered: 2 });
  for (const bad of [" ", "\x1b[2J", "x".repeat(1001), 7])
    expect((await broadcast(bad)).status).toBe(400);
  await moderator.send("DELETE", session, { reason: "Spam" });
  await bea.wire.settle();

  expect(await ada.wire.farewell()).toEqual([4006, "KICKED"]);
  expect(ada.wire.all("error")[0]?.payload.text).toBe("An admin has disconnected you: Spam");
  expect(noticesOf(ada.wire)).toEqual(["An admin tells you: Mind your words", "Fair at\neight"]);
  expect(noticesOf(bea.wire)).toEqual(["Fair at\neight"]);
  expect((await moderator.send("DELETE", session)).status).toBe(404);
  expect(await ada.rejoin()).toBe("in");
  expect(await moderator.audit()).toEqual([
    "moderator signIn",
    `moderator message ${ada.character.name} (ada) Mind your words`,
    "moderator broadcast Fair at\neight",
    `moderator kick ${ada.character.name} (ada) Spam`,
  ]);
  expect((await moderator.get("/api/audit?q=SPAM")).body).toMatchObject({
    total: 1,
    entries: [{ action: "kick" }],
  });

  await moderator.send("DELETE", `/api/sessions/${bea.wire.sync.sessionId}`);
  expect(await bea.wire.farewell()).toEqual([4006, "KICKED"]);
});

it("finds accounts by either name, and takes % and _ for themselves", async () => {
  const server = await startTinyServer();
  const admin = await signedInAs(server, "viewer");
  const { character } = await joinGame(server, "Émile_1");
  await server.browser().register("emilex1");
  const names = async (q: string) =>
    (await admin.get(`/api/accounts?q=${encodeURIComponent(q)}`)).body.accounts.map(
      (account: { username: string }) => account.username,
    );

  expect(await names("éMILE")).toEqual(["Émile_1"]);
  expect(await names("e_1")).toEqual(["Émile_1"]);
  expect(await names(character.name)).toEqual(["Émile_1"]);
  expect(await names("%")).toEqual([]);
  expect((await admin.get("/api/accounts?limit=1&offset=1")).body).toMatchObject({
    accounts: [{}],
    total: 2,
  });
  expect(JSON.stringify((await admin.get("/api/accounts")).body)).not.toContain("argon");
});

it("resets a password, signs out and deletes, each ending the player's session", async () => {
  const server = await startTinyServer();
  const admin = await signedInAs(server, "admin");
  const [ada, guest] = [await joinGame(server, "ada"), await joinGame(server)];
  const [bea, cy] = [await joinGame(server, "bea"), await joinGame(server, "cy")];

  const { password } = (await admin.send("POST", `/api/accounts/${ada.user.id}/password`)).body;
  expect(await ada.wire.closed).toBe(4001);
  await expect(server.browser().login("ada", PASSWORD)).rejects.toThrow();
  expect((await server.browser().login("ada", password)).user.id).toBe(ada.user.id);
  expect((await admin.send("POST", `/api/accounts/${guest.user.id}/password`)).body.code).toBe(
    "NO_PASSWORD",
  );

  await admin.send("POST", `/api/accounts/${bea.user.id}/sign-out`);
  expect(await bea.wire.closed).toBe(4001);
  expect((await bea.browser.get("/characters")).status).toBe(401);

  await admin.send("DELETE", `/api/characters/${cy.character.id}`);
  await admin.send("DELETE", `/api/accounts/${guest.user.id}`);
  expect([await cy.wire.closed, await guest.wire.closed]).toEqual([4005, 4005]);
  expect(server.forgotten).toEqual([cy.character.id, guest.character.id]);
  expect((await admin.audit()).slice(1)).toEqual([
    "admin accountPassword ada",
    "admin accountSignOut bea",
    `admin characterDelete ${cy.character.name} (cy)`,
    `admin accountDelete ${guest.user.username}`,
  ]);
});

it("mutes a character of the built-in world", async () => {
  const server = await startTestServer();
  const moderator = await signedInAs(server, "moderator");
  const [loud, listener] = [await joinGame(server, "loud"), await joinGame(server)];
  const mute = (muted: boolean) =>
    moderator.send("PUT", `/api/characters/${loud.character.id}/mute`, { muted });

  await mute(true);
  await loud.wire.command("say unheard");
  expect((await moderator.get("/api/accounts?q=loud")).body.accounts[0].characters).toMatchObject([
    { muted: true },
  ]);
  await mute(false);
  await loud.wire.command("say audible");

  await listener.wire.until(() => listener.wire.lines.join().includes("audible"));
  expect(JSON.stringify(listener.wire.messages)).not.toContain("unheard");
  expect(noticesOf(loud.wire)).toEqual(["An admin has muted you.", "You are no longer muted."]);
  expect(loud.wire.lines.filter((line) => line.includes("muted"))).toEqual([
    "An admin has muted you, so no one can hear you.",
  ]);
});

it("says what is wrong with a broadcast", async () => {
  const admin = await signedInAs(await startTinyServer(), "admin");
  const { body } = await admin.send("POST", "/api/broadcast", { text: " " });
  expect(body.message).toBe('The field "text" is not valid. Write something to send.');
});

it("says that a telnet game can be neither muted nor reloaded", async () => {
  const server = await startTinyServer({}, { kind: "telnet" });
  const admin = await signedInAs(server, "admin");
  const { character } = await joinGame(server);

  const muted = await admin.send("PUT", `/api/characters/${character.id}/mute`, { muted: true });
  expect(muted.body.code).toBe("NOT_HOSTED");
  expect((await admin.send("POST", "/api/pack/reload")).body.code).toBe("NOT_HOSTED");
});
