import { once } from "node:events";
import { describe, expect, it } from "vitest";
import { WebSocket } from "ws";
import { freePort } from "../../../e2e/support/ports";
import { lacksProgram } from "../../../scripts/find-program.js";
import { eventually } from "../gateway/testing/eventually";
import { ScriptedGame } from "../gateway/testing/scripted-game";
import { startNode } from "../gateway/testing/test-node";
import { Seal } from "./seal";
import { OutageError } from "../outage";
import { startPair, startRedis } from "./testing/test-cluster";

class ScriptedWorld extends ScriptedGame {
  override readonly kind = "world";
  readonly calls: string[] = [];
  readonly hosted = {
    refuseName: () => undefined,
    isMuted: async () => false,
    preview: async () => ({ level: this.links.length }),
    forget: async (id: string) => void this.calls.push(`forget ${id}`),
    setMuted: async (id: string) => void this.calls.push(`mute ${id}`),
    reload: async () => (this.calls.push("reload"), { faults: [] }),
  };
  override stop = async () => void this.calls.push("stop");
}

const kicked = { cause: "kicked", text: "Out." } as const;

describe.skipIf(lacksProgram("redis-server"))("two nodes", () => {
  it("relay a browser to its session, live or ended, with the owner's close codes", async () => {
    const { a, b } = await startPair();
    const phone = await a.play();
    const relayed = await b.play("ann", phone.resumption);
    expect(relayed.sync.outcome).toBe("resumed");
    await relayed.command("say through b");
    await relayed.line("through b");
    const desktop = await a.play();
    expect(await relayed.closed).toBe(4004);
    expect(await b.knock("ann", relayed.resumption)).toEqual([4004, undefined]);
    expect([a.game.links.length, b.game.links.length]).toEqual([1, 0]);

    a.game.link.output.end("The game hung up.");
    await eventually(() => b.knock("ann", desktop.resumption)).toEqual([4005, "GAME_CLOSED"]);
    expect((await b.play()).sync.outcome).toBe("new");
    expect(b.game.links).toHaveLength(1);
  });

  it("share the directory, the limits and the queue", async () => {
    const { a, b } = await startPair({ maxPlayers: "2" });
    const [ann, bob] = [await a.play("ann"), await b.play("bob")];
    expect(await a.knock("cy")).toEqual([4008, "GAME_FULL"]);
    expect(await b.directory.count()).toBe(2);
    expect(await b.directory.list()).toMatchObject([{ node: "b" }, { node: "a", userId: "ann" }]);
    expect(await b.directory.stats()).toMatchObject([
      { node: "b", attached: 1, queued: 1 },
      { node: "a", attached: 1, queued: 0 },
    ]);
    await b.directory.rename("ann", "Annie");
    expect(await a.directory.list({ userId: "ann" })).toMatchObject([{ username: "Annie" }]);
    expect(await a.directory.notify({}, "Noon.", "info")).toBe(2);
    await bob.first("system");
    expect(await b.directory.end({ userId: "ann" }, kicked)).toBe(1);
    expect(await ann.farewell()).toEqual([4006, "KICKED"]);
    expect(await b.directory.queueStatus("cy")).toMatchObject({ ready: true });

    const limits = { keyPrefix: "tries", points: 1, duration: 60 };
    await a.sessions.createLimiter!(limits).consume("ann");
    await expect(b.sessions.createLimiter!(limits).consume("ann")).rejects.toMatchObject({
      consumedPoints: 2,
    });
  });

  it("let a slow browser's backlog reach the game through a relay", async () => {
    const { a, b } = await startPair();
    await a.play();
    const client = await b.play();
    const { link } = a.game;
    client.socket.pause();
    while (link.isPresent) {
      if (!link.pauses.at(-1)) link.output.text("x".repeat(200_000));
      await new Promise((resolve) => setTimeout(resolve, 1));
    }
    client.socket.resume();
    expect(await client.closed).toBe(4007);
  });

  it("drain one: new sessions go to the other, and its own last until the deadline", async () => {
    const { a, b } = await startPair();
    const ann = await a.play("ann");
    expect([await b.directory.drain("c"), await b.directory.drain("a")]).toEqual([false, true]);
    expect(a.sessions.whyNotReady()).toContain("draining");
    await a.play("bob");
    expect(b.game.link.player.name).toBe("bob");
    const resumed = await b.play("ann", ann.resumption);
    resumed.send("gmcp", { package: "Core.Quit" });
    await eventually(() => a.logged.join()).toContain("This node is drained");
  });

  it("give the world one home, and move it once that has drained and saved", async () => {
    const { a, b } = await startPair({ drainSeconds: "1" }, () => new ScriptedWorld());
    await a.play("ann");
    const bob = await b.play("bob");
    expect([a.game.links.length, b.game.links.length]).toEqual([2, 0]);
    const { hosted } = b.sessions.game;
    expect(await hosted!.preview("ann")).toEqual({ level: 2 });
    await hosted!.setMuted("ann", true);
    await hosted!.forget("cy");
    await hosted!.reload();

    await b.directory.drain("a");
    expect(await bob.closed).toBe(1012);
    expect(bob.all("system").at(-1)!.payload.level).toBe("warning");
    await a.play("bob");
    expect((a.game as ScriptedWorld).calls).toEqual(["mute ann", "forget cy", "reload", "stop"]);
    expect(b.game.links).toHaveLength(1);
  });

  it("play on while Redis is away, and catch up when it is back empty", async () => {
    const { redis, a, b } = await startPair();
    const [ann, bob] = [await a.play("ann"), await a.play("bob")];
    await redis.stop();
    const relayed = await b.play("ann", ann.resumption);
    expect((await relayed.command("look")).type).toBe("ack");
    expect(await b.knock("cy")).toEqual([1013, "UNAVAILABLE"]);
    expect(await b.directory.end({ userId: "bob" }, kicked)).toBe(0);
    await expect(b.directory.drain("a")).rejects.toThrow(OutageError);

    await redis.start();
    expect(await bob.farewell()).toEqual([4006, "KICKED"]);
    await eventually(() => b.directory.count()).toBe(1);
    expect((await b.play("ann")).sync.sessionId).toBe(ann.sync.sessionId);
    expect((await b.play("cy")).sync.outcome).toBe("new");
  });
});

describe.skipIf(lacksProgram("redis-server"))("a node", () => {
  it("hangs up on a relay that lacks the key, or repeats an old opening", async () => {
    const nodePort = `${await freePort()}`;
    const node = await startNode({ redis: (await startRedis()).url, nodePort });
    const seat = { userId: "ann", character: { id: "ann", name: "ann" } };
    const request = { seat, address: "203.0.113.1", openedAt: 1, subscriptions: [] };
    const answerTo = async (keyByte: number, staleChallenge?: string) => {
      const link = new WebSocket(`ws://127.0.0.1:${nodePort}`);
      const challenge = staleChallenge ?? String((await once(link, "message"))[0]);
      if (staleChallenge) await once(link, "message");
      link.send(new Seal(Buffer.alloc(32, keyByte)).close({ challenge, request, mayStart: true }));
      return Promise.race(["close", "message"].map((event) => once(link, event).then(() => event)));
    };
    expect([await answerTo(8), await answerTo(7, "old")]).toEqual(["close", "close"]);
    expect(node.game.links).toEqual([]);
    expect(await answerTo(7)).toBe("message");
  });

  it("will not start beside another install's nodes, or without Redis", async () => {
    const redis = await startRedis();
    await startNode({ redis: redis.url });
    await expect(startNode({ redis: redis.url }, new ScriptedWorld())).rejects.toThrow(
      "same --database",
    );
    await redis.stop();
    await expect(startNode({ redis: redis.url })).rejects.toThrow("correct --redis");
  });
});
