import { expect, it, onTestFinished, vi } from "vitest";
import { useConnectionStore } from "./connection-store";
import { GameConnection } from "./game-connection";
import { createMessageBus } from "./message-bus";
import { startScriptedServer, WAIT } from "./testing/scripted-server";

const stateBecomes = (state) => expect.poll(useConnectionStore.getState, WAIT).toMatchObject(state);

async function connect(options = {}, outcome = "new") {
  const server = await startScriptedServer();
  const bus = createMessageBus();
  const lines = [];
  bus.on("text", ({ text }, { origin, fresh }) =>
    lines.push(`${text} ${origin}${fresh ? "" : " stale"}`),
  );
  const connection = new GameConnection({
    url: server.url,
    characterId: "ann",
    bus,
    resumeSeconds: 3600,
    canRejoin: false,
    renewSignIn: async () => true,
    serverIsUp: async () => true,
    ...options,
  });
  onTestFinished(() => connection.dispose());
  connection.start(true);
  const peer = await server.accept();
  peer.start(outcome, 0);
  if (outcome === "new") {
    peer.finish(1);
    await stateBecomes({ status: "connected" });
  }
  return { server, bus, lines, connection, peer };
}

it("resumes from its last message, through a drop in the replay, and takes nothing twice", async () => {
  const { server, lines, peer } = await connect();
  expect(peer.init).toMatchObject({
    characterId: "ann",
    resumeToken: null,
    lastSeq: null,
    resumeOnly: false,
  });
  expect(peer.init.gmcpPackages).toContain("Tide 1");
  peer.say("text", 2, { text: "a" });
  peer.socket.close(1012);

  const second = await server.accept();
  expect(second.init).toMatchObject({ resumeToken: "token-one", lastSeq: 2, resumeOnly: true });
  second.start("resumed", 2);
  second.say("text", 2, { text: "a" });
  second.say("text", 5, { text: "b" }, { ts: Date.now() - 600_000 });
  second.socket.close(4007);

  const third = await server.accept();
  expect(third.init.lastSeq).toBe(5);
  third.start("resumed", 5);
  third.finish(6);
  third.say("text", 7, { text: "c" });
  await expect.poll(() => lines, WAIT).toEqual(["a live", "b missed stale", "c live"]);
});

it("keeps scrollback from counting as news after a drop in the middle of it", async () => {
  const { server, lines, peer } = await connect({}, "attached");
  peer.say("text", 1, { text: "a" });
  peer.socket.close(1012);
  const second = await server.accept();
  second.start("resumed", 1);
  second.say("text", 2, { text: "b" });
  await expect.poll(() => lines, WAIT).toEqual(["a restored stale", "b restored stale"]);
});

it("takes an ack from the replay, and sends only the other command again", async () => {
  const { server, connection, peer } = await connect();
  connection.send("north");
  connection.send("south");
  const [north, south] = [await peer.next("command"), await peer.next("command")];
  peer.socket.terminate();
  const second = await server.accept();
  second.start("resumed", 1);
  second.say("ack", 2, { echo: "north" }, { requestId: north.id });
  second.finish(3);
  await stateBecomes({ status: "connected", commands: [{ id: south.id }] });
  connection.sendHeld();
  expect(await second.next("command")).toMatchObject({ id: south.id, payload: { text: "south" } });
});

it("tells the server which command is a password, so that it is not echoed", async () => {
  const { connection, peer } = await connect();
  connection.send("Ann");
  connection.send("s3cret", { masked: true });
  expect((await peer.next("command")).payload).toEqual({ text: "Ann" });
  expect((await peer.next("command")).payload).toEqual({ text: "s3cret", masked: true });
});

it("rejoins the built-in world after a restart, and resends nothing into the new session", async () => {
  const { server, connection, peer } = await connect({ canRejoin: true });
  connection.send("buy ship");
  await peer.next("command");
  peer.socket.terminate();
  const refused = await server.accept();
  refused.say("error", 0, { text: "Gone.", code: "SESSION_GONE" });
  refused.socket.close(4005);
  const fresh = await server.accept();
  expect(fresh.init).toMatchObject({ resumeToken: null, resumeOnly: false });
  fresh.start("new", 0, "two");
  fresh.finish(1);
  await stateBecomes({ status: "connected", commands: [{ shown: "buy ship", status: "unknown" }] });
});

it("waits after a takeover, even on waking, until the player asks", async () => {
  const { server, connection, peer } = await connect();
  peer.socket.close(4004);
  await stateBecomes({ stop: { cause: "elsewhere" } });
  connection.wake();
  expect(useConnectionStore.getState().status).toBe("disconnected");
  connection.connectNow();
  expect((await server.accept()).init).toMatchObject({
    resumeToken: null,
    lastSeq: null,
    resumeOnly: false,
  });
});

it("names another device's session before it replays that session's lines", async () => {
  const { server, bus, connection, peer } = await connect();
  const sessions = [];
  bus.on("text", () => sessions.push(useConnectionStore.getState().sessionId));
  peer.socket.close(4004);
  await stateBecomes({ stop: { cause: "elsewhere" } });
  connection.connectNow();
  const second = await server.accept();
  second.start("attached", 0, "two");
  second.say("text", 1, { text: "a" });
  await expect.poll(() => sessions, WAIT).toEqual(["two"]);
});

it("renews the sign-in once, and stops if that does not help", async () => {
  const renewSignIn = vi.fn(async () => true);
  const { server, peer } = await connect({ renewSignIn });
  peer.socket.close(4001);
  (await server.accept()).socket.close(4001);
  await stateBecomes({ stop: { cause: "signedOut" } });
  expect(renewSignIn).toHaveBeenCalledOnce();
});

it("gives up on a server that is down for longer than a session lives, but keeps its token", async () => {
  const { server, connection, peer } = await connect({
    serverIsUp: async () => false,
    resumeSeconds: 0,
  });
  peer.socket.terminate();
  (await server.accept()).socket.terminate();
  (await server.accept()).socket.terminate();
  await stateBecomes({ serverDown: true, stop: { cause: "unreachable" } });
  connection.wake();
  expect((await server.accept()).init.resumeToken).toBe("token-one");
});

it("skips what it cannot read, and starts afresh after six broken frames", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const { server, bus, peer } = await connect();
  const vitals = [];
  bus.on("gmcp:Char.Vitals", (data) => vitals.push(data));
  peer.say("from_the_future", 2, {});
  const messages = [{ hp: "many" }, { hp: 3 }].map((data) => ({ package: "Char.Vitals", data }));
  peer.say("gmcp_batch", 3, { messages });
  for (let count = 0; count < 6; count++) peer.socket.send("{");
  expect((await server.accept()).init.lastSeq).toBe(3);
  expect(vitals).toEqual([{ hp: 3 }]);
});

it("says that a Disconnect with the link down has not ended the session", async () => {
  const { server, connection, peer } = await connect();
  peer.socket.terminate();
  await server.accept();
  connection.quit();
  await stateBecomes({ status: "disconnected", stop: { cause: "quitUnheard" } });
});

it.each(["dropped", "swallowed"])("carries out a Disconnect that the link %s", async (fate) => {
  const { server, connection, peer } = await connect();
  // With no heartbeat, only the Disconnect itself can find the link silent.
  connection.doze();
  connection.quit();
  if (fate === "dropped") peer.socket.terminate();
  const second = await server.accept();
  second.start("resumed", 1);
  second.finish(2);
  await expect
    .poll(() => second.received.map(({ payload }) => payload.package), WAIT)
    .toContain("Core.Quit");
  second.socket.close(4005);
  await stateBecomes({ stop: { cause: "quit" } });
});
