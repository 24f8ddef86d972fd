import { describe, expect, it } from "vitest";
import { eventually } from "../gateway/testing/eventually";
import { startNode } from "../gateway/testing/test-node";

describe("the directory", () => {
  it("lists, counts and notifies sessions, whether or not a browser is attached", async () => {
    const { directory, play } = await startNode();
    const ann = await play("ann");
    const bob = await play("bob");
    await ann.command("look");
    await bob.cut();
    await eventually(() => directory.stats()).toMatchObject([
      { attached: 1, waiting: 1, commands: 1, attaches: { new: 2 } },
    ]);
    expect(await directory.count()).toBe(2);
    expect(await directory.list({ userId: "ann" })).toMatchObject([
      { id: ann.sync.sessionId, address: "203.0.113.1", client: "v2 test", options: ["GMCP"] },
    ]);
    expect(await directory.list({ addressRange: "203.0.113.0/24" })).toHaveLength(2);
    expect(await directory.list({ addressRange: "2001:db8::/32" })).toEqual([]);

    expect(await directory.notify({}, "Noon.", "info")).toBe(2);
    for (const client of [ann, await play("bob", bob.resumption)]) {
      expect((await client.first("system")).payload).toEqual({ text: "Noon.", level: "info" });
    }
  });

  it.each([
    ["kicked", [4006, "KICKED"], [4006, "KICKED"]],
    ["banned", [4006, "BANNED"], [4006, "BANNED"]],
    ["maintenance", [4005, "MAINTENANCE"], [4005, "MAINTENANCE"]],
    ["deleted", [4005, "DELETED"], [4005, "SESSION_GONE"]],
    ["signedOut", [4001, undefined], [4005, "SESSION_GONE"]],
  ] as const)("ends a session as %s", async (cause, atOnce, onReturn) => {
    const node = await startNode();
    const other = await node.play("bob");
    const client = await node.play("ann");
    expect(await node.directory.end({ signInId: "ann's sign-in" }, { cause, text: "Why." })).toBe(
      1,
    );
    expect(await client.farewell()).toEqual(atOnce);
    expect(node.game.link.isClosed).toBe(true);
    expect(await node.knock("ann", client.resumption)).toEqual(onReturn);
    await other.settle();
  });

  it("warns players and closes with 1012 when the server stops", async () => {
    const node = await startNode();
    const client = await node.play();
    const undecided = node.open("bob");
    await undecided.first("hello");
    await node.stop();
    expect([await client.closed, await undecided.closed]).toEqual([1012, 1012]);
    expect(client.all("system")[0]!.payload.level).toBe("warning");
    expect(node.game.link.isClosed).toBe(true);
  });
});

describe("a full game", () => {
  it("queues arrivals in order, but never a resume, and a ban takes a place away", async () => {
    const node = await startNode({ maxPlayers: "1" });
    const ann = await node.play("ann");
    for (const user of ["bob", "cy", "di"]) {
      expect(await node.knock(user)).toEqual([4008, "GAME_FULL"]);
    }
    const resumed = await node.play("ann", ann.resumption);
    expect(await node.directory.end({ userId: "bob" }, { cause: "banned", text: "No." })).toBe(1);
    expect(await node.directory.queueStatus("di")).toMatchObject({ position: 2, ready: false });

    resumed.send("gmcp", { package: "Core.Quit" });
    await resumed.closed;
    expect(await node.knock("di")).toEqual([4008, "GAME_FULL"]);
    expect(await node.directory.queueStatus("cy")).toMatchObject({ position: 1, ready: true });
    expect((await node.play("cy")).sync.outcome).toBe("new");
  });

  it("limits the sessions of one address", async () => {
    const node = await startNode({ maxPerAddress: "1" });
    await node.play("ann");
    expect(await node.knock("bob")).toEqual([4008, "ADDRESS_LIMIT"]);
    expect((await node.play("ann")).sync.outcome).toBe("attached");
  });
});
