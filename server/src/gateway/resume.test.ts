import { describe, expect, it } from "vitest";
import { GameUnreachableError } from "../games/game";
import { eventually } from "./testing/eventually";
import { startNode, type TestNode } from "./testing/test-node";
import type { WireClient } from "./testing/wire-client";

async function drop(node: TestNode, client: WireClient) {
  await client.cut();
  await eventually(() => node.game.link.isPresent).toBe(false);
}

const numbered = (count: number) => Array.from({ length: count }, (_, index) => `line ${index}`);

describe("attaching again", () => {
  it("replays exactly what was missed, then the latest state", async () => {
    const node = await startNode();
    const first = await node.play();
    await first.command("say before");
    await first.line("before");
    await drop(node, first);
    const { output } = node.game.link;
    output.gmcp("Char.Vitals", { hp: 1 });
    output.gmcp("Room.Info", { id: "a" });
    output.text("missed");
    output.gmcp("Room.Info", { id: "b" });
    output.gmcp("Char.Vitals", { hp: 2 });
    output.gmcp("Core.Input", { masked: true });
    output.prompt("Password: ");

    const second = await node.play("ann", first.resumption);
    expect(second.sync).toEqual({ ...first.sync, outcome: "resumed", afterSeq: first.lastSeq });
    expect(second.lines).toEqual(["missed"]);
    expect(second.dataOf("Room.Info")).toEqual([{ id: "a" }, { id: "b" }, { id: "b" }]);
    expect(second.dataOf("Char.Vitals")).toEqual([{ hp: 2 }]);
    expect(second.dataOf("Core.Input")).toEqual([{ masked: true }]);
    expect(second.all("prompt").map((each) => each.payload.text)).toEqual(["Password: "]);
    const numbers = [first.lastSeq, ...second.messages.slice(2).map((each) => each.seq)];
    expect(numbers).toEqual([...new Set(numbers)].sort((a, b) => a - b));
    expect(node.game.link.isPresent).toBe(true);
  });

  it.each([
    ["a reload", { lastSeq: null }],
    ["a number never given out", { lastSeq: 1e9 }],
    ["another device", { resumeToken: null, resumeOnly: false }],
  ])("gives %s the whole log, as it was first sent", async (_case, init) => {
    const node = await startNode();
    const first = await node.play();
    await first.command("say hello");
    await first.command("\n");
    await first.ask("complete", { partial: "n" });
    await first.settle();

    const second = await node.play("ann", { ...first.resumption, ...init });
    expect(second.sync).toMatchObject({ outcome: "attached", afterSeq: 0 });
    const logged = first.messages.filter((each) => /^(n?ack|text)$/.test(each.type));
    expect(logged).toHaveLength(3);
    expect(second.messages.slice(2, -3)).toEqual(logged);
    expect(await first.closed).toBe(4004);
  });

  it("tells of a gap once, however often the link drops afterwards", async () => {
    const node = await startNode({ resumeBytes: "2000" });
    const first = await node.play();
    await drop(node, first);
    for (const line of numbered(1000)) node.game.link.output.text(line);

    const second = await node.play("ann", first.resumption);
    expect(second.sync.outcome).toBe("gap");
    expect(second.lines.length).toBeGreaterThan(50);
    expect(second.lines).toEqual(numbered(1000).slice(-second.lines.length));
    const third = await node.play("ann", { ...first.resumption, lastSeq: second.sync.afterSeq });
    expect(third.sync.outcome).toBe("resumed");
    expect(third.lines).toEqual(second.lines);
  });

  it("takes the token of the latest attached hello, and no earlier hello's", async () => {
    const node = await startNode();
    const first = await node.play();
    const helloOf = (client: WireClient) => ({
      ...client.resumption,
      resumeToken: client.all("hello")[0]!.payload.resumeToken,
    });
    const second = await node.play("ann", helloOf(first));
    expect(second.sync.outcome).toBe("resumed");
    expect(await node.knock("ann", helloOf(first))).toEqual([4004, undefined]);
    expect((await node.play("ann", helloOf(second))).sync.outcome).toBe("resumed");
  });

  it("lets a waking device neither take a session nor start one", async () => {
    const node = await startNode();
    const phone = await node.play();
    await drop(node, phone);
    const desktop = await node.play();
    expect(await node.knock("ann", phone.resumption)).toEqual([4004, undefined]);
    await desktop.settle();

    desktop.send("gmcp", { package: "Core.Quit" });
    expect(await desktop.farewell()).toEqual([4005, "QUIT"]);
    expect(await node.knock("ann", desktop.resumption)).toEqual([4005, "SESSION_GONE"]);
    expect(node.game.links.map((link) => link.isClosed)).toEqual([true]);
  });

  it("ignores a late init from an older socket", async () => {
    const node = await startNode();
    const older = node.open();
    await older.first("hello");
    const newer = await node.play();
    expect(await (await older.init("ann")).closed).toBe(4004);
    expect((await newer.command("look")).type).toBe("ack");
    expect((await node.play("ann", newer.resumption)).sync.outcome).toBe("resumed");
  });

  it("never takes a token in place of the cookie", async () => {
    const node = await startNode();
    const ann = await node.play();
    const farewell = await node.knock("bob", { ...ann.resumption, characterId: "ann" });
    expect(farewell).toEqual([4003, "NO_SUCH_CHARACTER"]);
  });
});

describe("a session that has ended", () => {
  it("gives its token the replay and then the reason, even after a new one began", async () => {
    const node = await startNode();
    const first = await node.play();
    await drop(node, first);
    node.game.link.output.text("You have died.");
    node.game.link.output.end("The game hung up.");
    node.game.onConnect = () => Promise.reject(new GameUnreachableError("Nothing answers."));
    expect(await node.knock()).toEqual([4005, "GAME_UNREACHABLE"]);
    node.game.onConnect = () => {};
    const again = await node.play();
    expect(again.sync.outcome).toBe("new");
    expect(again.sync.sessionId).not.toBe(first.sync.sessionId);

    const second = await node.play("ann", first.resumption);
    expect(await second.farewell()).toEqual([4005, "GAME_CLOSED"]);
    expect(second.lines).toEqual(["You have died."]);
    expect(second.all("error")).toHaveLength(1);
    expect(await node.knock("ann", second.resumption)).toEqual([4005, "GAME_CLOSED"]);
    await again.settle();
  });

  it("comes about when no browser returns in time", async () => {
    const node = await startNode({ resumeSeconds: "1" });
    const client = await node.play();
    await client.command("say something to keep");
    await client.cut();
    await eventually(() => node.game.link.isClosed).toBe(true);
    expect(await node.knock("ann", client.resumption)).toEqual([4005, "SESSION_GONE"]);
    expect(await node.directory.stats()).toMatchObject([{ waiting: 0, logBytes: 0 }]);
  });
});
