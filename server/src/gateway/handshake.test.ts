import { once } from "node:events";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { GameUnreachableError } from "../games/game";
import { startNode } from "./testing/test-node";

describe("a new session", () => {
  it("gets hello, sync_start, the state and sync_complete before the game's first words", async () => {
    const node = await startNode();
    node.game.onConnect = (output) => {
      output.text("Welcome");
      output.gmcp("Room.Info", { id: "1" });
      output.prompt("Name: ");
    };
    const client = await node.play("ann", { terminal: { cols: 100, rows: 40 } });
    await client.first("prompt");

    const types = client.messages.map((message) => message.type);
    expect(types).toEqual(["hello", "sync_start", "gmcp_batch", "sync_complete", "text", "prompt"]);
    expect(client.messages.map((message) => message.seq)).toEqual([0, 0, 1, 2, 3, 5]);
    expect(client.sync).toMatchObject({ outcome: "new", afterSeq: 0 });
    expect(client.packages).toEqual([
      { package: "Core.Input", data: { masked: false } },
      { package: "Room.Info", data: { id: "1" } },
    ]);
    expect(client.all("hello")[0]!.payload.gmcpPackagesAvailable).toContain("Quest 1");
    expect(node.game.link.player).toMatchObject({
      address: "203.0.113.1",
      terminal: { cols: 100 },
    });
  });

  it("says why the game cannot be reached, and holds no seat", async () => {
    const node = await startNode();
    node.game.onConnect = () => Promise.reject(new GameUnreachableError("Nothing answers."));
    const client = await node.open().init("ann");
    expect(await client.farewell()).toEqual([4005, "GAME_UNREACHABLE"]);
    expect(client.all("error")[0]!.payload.text).toBe("Nothing answers.");
    expect(await node.directory.count()).toBe(0);
  });

  it("shows the words of a game that hangs up at once", async () => {
    const node = await startNode();
    node.game.onConnect = (output) => {
      output.text("Your site is banned.");
      output.end("The game hung up.");
    };
    const client = await node.open().init("ann");
    expect(await client.farewell()).toEqual([4005, "GAME_CLOSED"]);
    expect(client.lines).toEqual(["Your site is banned."]);
    expect(client.all("error")).toHaveLength(1);
  });

  it("starts once for two sockets that ask together, and keeps a command sent meanwhile", async () => {
    const node = await startNode();
    let finishConnecting = () => {};
    const connecting = new Promise<void>((resolve) => (finishConnecting = resolve));
    node.game.onConnect = () => connecting;
    const older = await node.open().init("ann");
    const newer = await node.open().init("ann");
    const answer = newer.command("look");
    finishConnecting();
    expect((await answer).type).toBe("ack");
    expect(await older.closed).toBe(4004);
    expect(node.game.links.map((link) => link.commands)).toEqual([["look"]]);
  });
});

describe("refusals", () => {
  it.each([
    ["another site's page", "ann", { origin: "https://elsewhere.example" }, 4003],
    ["a socket with no Origin", "ann", { origin: undefined }, 4003],
    ["a socket with no cookie", "", {}, 4001],
  ])("closes %s before hello", async (_case, user, options, code) => {
    const client = (await startNode()).open(user, options);
    expect(await client.closed).toBe(code);
    expect(client.messages).toEqual([]);
  });

  it.each([
    ["someone else's character", { characterId: "bob" }, [4003, "NO_SUCH_CHARACTER"]],
    ["no character", { characterId: null }, [4003, "NO_SUCH_CHARACTER"]],
    ["an unknown version", { protocolVersion: "2.0" }, [4002, "BAD_MESSAGE"]],
    ["a malformed field", { gmcpPackages: 7 as never }, [4002, "BAD_MESSAGE"]],
  ])("closes an init with %s", async (_case, init, farewell) => {
    expect(await (await startNode()).knock("ann", init)).toEqual(farewell);
  });

  it("answers a ping before init, but closes on a command", async () => {
    const client = (await startNode()).open();
    await client.first("hello");
    expect((await client.ask("ping", {})).type).toBe("pong");
    client.send("command", { text: "look" });
    expect(await client.farewell()).toEqual([4002, "BAD_MESSAGE"]);
  });

  it("closes a socket that sends no init", async () => {
    const node = await startNode();
    vi.useFakeTimers({ toFake: ["setTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    const client = node.open();
    await client.first("hello");
    vi.advanceTimersByTime(10_000);
    expect(await client.farewell()).toEqual([4002, "BAD_MESSAGE"]);
  });

  it("limits the sockets of one address that have no session, and no other's", async () => {
    const node = await startNode();
    await Promise.all(Array.from({ length: 100 }, () => node.open().first("hello")));
    expect(await node.open().farewell()).toEqual([4008, "ADDRESS_LIMIT"]);
    const other = node.open("bob", { headers: { cookie: "bob", "x-address": "203.0.113.2" } });
    expect((await other.attach("bob")).sync.outcome).toBe("new");
  });

  it("refuses a user who signed out between hello and init", async () => {
    const node = await startNode();
    const client = node.open();
    await client.first("hello");
    node.access.signedOut.add("ann");
    expect(await (await client.init("ann")).closed).toBe(4001);
  });

  it("refuses the banned, and in maintenance only those who have no session", async () => {
    const node = await startNode();
    const playing = await node.play("ann");
    node.access.refused = { kind: "maintenance", text: "Back at noon." };
    expect(await node.knock("bob")).toEqual([4005, "MAINTENANCE"]);
    const from = (address: string) =>
      node.open("ann", { headers: { cookie: "ann", "x-address": address } });
    expect((await from("198.51.100.1").attach("ann", playing.resumption)).sync.outcome).toBe(
      "resumed",
    );
    node.access.refused = { kind: "banned", text: "é".repeat(200) };
    expect(await node.knock("ann")).toEqual([4006, "BANNED"]);
    const fromBannedRange = await from("198.51.100.2").init("ann", playing.resumption);
    expect(await fromBannedRange.farewell()).toEqual([4006, "BANNED"]);
  });

  it("asks the browser to try again while the database is away", async () => {
    const node = await startNode();
    node.access.isBroken = true;
    expect(await node.open().farewell()).toEqual([1013, "UNAVAILABLE"]);
  });

  it("closes an unknown version of the path, and does not upgrade any other path", async () => {
    const { origin } = await startNode();
    const address = origin.replace("http", "ws");
    expect((await once(new WebSocket(`${address}/ws/game/v3`), "close"))[0]).toBe(4002);
    await expect(once(new WebSocket(`${address}/ws/other`), "open")).rejects.toThrow("404");
  });
});
