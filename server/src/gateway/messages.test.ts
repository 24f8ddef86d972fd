import { MAX_SERVER_MESSAGE_BYTES } from "@maid/shared/protocol";
import { describe, expect, it } from "vitest";
import { eventually } from "./testing/eventually";
import { startNode } from "./testing/test-node";

const nested = (depth: number) => `${"[".repeat(depth)}${"]".repeat(depth)}`;

describe("commands", () => {
  it("runs a repeat once, across sockets, and lets a refused id be tried again", async () => {
    const node = await startNode();
    const first = await node.play();
    expect((await first.command("look", "a")).payload).toEqual({ echo: "look" });
    expect((await first.command("one\ntwo", "b")).payload).toEqual({ reason: "control_character" });
    const second = await node.play();
    expect(await second.command("look", "a")).toMatchObject({ type: "ack", payload: {} });
    expect((await second.command("", "b")).payload).toEqual({ echo: "" });
    expect(node.game.link.commands).toEqual(["look", ""]);
  });

  it("never echoes a command that the player typed hidden, though the game did not ask", async () => {
    const node = await startNode();
    const client = await node.play();
    expect((await client.ask("command", { text: "s3cret", masked: true })).payload).toEqual({});
    expect(node.game.link.commands).toEqual(["s3cret"]);
    expect(JSON.stringify((await node.play()).messages)).not.toContain("s3cret");
  });

  it("answers a completion and a ping", async () => {
    const client = await (await startNode()).play();
    const completion = await client.ask("complete", { partial: "northe" });
    expect(completion.payload).toEqual({ completions: ["northeast"] });
    client.socket.send(JSON.stringify({ id: "p", type: "ping", ts: 1234, seq: 1, payload: {} }));
    expect(await client.first("pong")).toMatchObject({ requestId: "p", payload: { echo: 1234 } });
  });

  it("survives a game that throws", async () => {
    const node = await startNode();
    const client = await node.play();
    client.send("command", { text: "crash" });
    expect(await client.closed).toBe(1013);
    const again = await node.play("ann", client.resumption);
    node.game.link.output.text("Life goes on.");
    await again.line("Life goes on.");
  });
});

describe("malformed frames", () => {
  const gmcp = (payload: string) => `{"id":"x","ts":1,"seq":1,"type":"gmcp","payload":${payload}}`;

  it.each([
    ["{", "not valid JSON"],
    ["null", "JSON object"],
    [Buffer.from("{}"), "binary"],
    ['{"id":"x","ts":1,"seq":1,"type":"constructor"}', "no type"],
    ['{"id":"x","ts":1,"seq":1,"type":"command","payload":{"text":7}}', "payload.text must be"],
    [gmcp('{"package":"A b"}'), "package's name"],
    [gmcp(`{"package":"A","data":${nested(3900)}}`), "nested"],
    [gmcp('{"package":"Core.Terminal","data":{"cols":0}}'), "cols and rows"],
    [gmcp('{"package":"Core.Refresh","data":7}'), "list of package names"],
  ])("names the fault in frame %#, and plays on", async (frame, cause) => {
    const client = await (await startNode()).play();
    client.socket.send(frame);
    expect((await client.first("error")).payload.text).toContain(cause);
    expect((await client.command("look")).type).toBe("ack");
  });

  it("closes a socket that sends nothing else, or a frame over 8 KB, and keeps the session", async () => {
    const node = await startNode();
    const babbler = await node.play();
    for (let count = 0; count <= 100; count++) babbler.socket.send("{");
    expect(await babbler.closed).toBe(4002);
    const windy = await node.play();
    windy.send("command", { text: "x".repeat(8192) });
    expect(await windy.closed).toBe(1009);
    expect((await node.play("ann", windy.resumption)).sync.outcome).toBe("resumed");
  });
});

describe("packages", () => {
  it("sends a turn's neighbouring packages in one batch, to whoever subscribed", async () => {
    const node = await startNode();
    const client = await node.play("ann", { gmcpPackages: ["room 1", "Weather 1"] });
    const { output } = node.game.link;
    for (const name of ["Room.Players", "Char.Vitals", "Weather.Sky", "Roomy"])
      output.gmcp(name, {});
    output.text("one");
    output.text("two");
    output.gmcp("Core.Goodbye", undefined);
    await client.settle();
    expect(client.messages.slice(4, -1).map((message) => message.payload)).toEqual([
      {
        messages: [
          { package: "Room.Players", data: {} },
          { package: "Weather.Sky", data: {} },
        ],
      },
      { text: "one\ntwo", channel: "main" },
      { package: "Core.Goodbye" },
    ]);

    const other = await node.play("ann", { gmcpPackages: ["Roomy 1"] });
    const names = other.packages.map((each) => each.package);
    expect(names).toEqual(["Roomy", "Core.Goodbye", "Core.Input"]);
  });

  it("sends state again on a refresh or a new subscription, and passes the rest on", async () => {
    const node = await startNode();
    const client = await node.play("ann", { gmcpPackages: [] });
    const { link } = node.game;
    link.output.gmcp("Char.Vitals", { hp: 3 });
    link.output.gmcp("Char.Info", { name: "Ann" });
    const send = (name: string, data: unknown) => client.send("gmcp", { package: name, data });
    send("Core.Supports.Add", ["Char 1"]);
    send("Core.Refresh", ["Char.Vitals"]);
    send("Core.Supports.Remove", ["Char"]);
    send("Core.Refresh", ["Char.Vitals"]);
    send("Core.Terminal", { cols: 40, rows: 10 });
    send("Weather.Ask", { when: "now" });
    await client.settle();
    expect(client.dataOf("Char.Vitals")).toEqual([{ hp: 3 }, { hp: 3 }]);
    expect(client.dataOf("Char.Info")).toEqual([{ name: "Ann" }]);
    expect(link.terminal).toEqual({ cols: 40, rows: 10 });
    expect(link.packages.at(-1)).toEqual(["Weather.Ask", { when: "now" }]);
  });
});

describe("limits on what a game sends", () => {
  it("splits long text and item lists, and drops and logs other giants", async () => {
    const node = await startNode();
    const client = await node.play();
    const sizes: number[] = [];
    client.socket.on("message", (data: Buffer) => sizes.push(data.length));
    const { output } = node.game.link;
    const lines = Array.from({ length: 5 }, () => "語".repeat(60_000));
    const items = Array.from({ length: 3000 }, (_, id) => ({ id: `${id}`, name: "é".repeat(80) }));
    output.text(lines.join("\n"));
    output.gmcp("Char.Items.List", { location: "inventory", items });
    output.gmcp("Room.Info", { name: "x".repeat(300_000) });
    output.gmcp("Room.Deep", JSON.parse(nested(50_000)));
    await client.settle();

    expect(Math.max(...sizes)).toBeLessThanOrEqual(MAX_SERVER_MESSAGE_BYTES);
    expect(client.lines).toEqual(lines);
    const [list] = client.dataOf("Char.Items.List") as { items: unknown[] }[];
    const added = client.dataOf("Char.Items.Add") as { item: unknown }[];
    expect([...list!.items, ...added.map((each) => each.item)]).toEqual(items);
    expect(client.packages.filter((each) => each.package.startsWith("Room"))).toEqual([]);
    expect(node.logged.join()).toContain("Dropped a GMCP package");
  });

  it("pauses a game for a browser that stops reading, then lets the browser go", async () => {
    const node = await startNode();
    const client = await node.play();
    const { link } = node.game;
    client.socket.pause();
    while (link.pauses.length === 0) link.output.text("x".repeat(30_000));
    await eventually(() => link.pauses).toEqual([true, false]);
    link.output.text("The log carries on.");
    client.socket.resume();
    expect(await client.closed).toBe(4007);
    expect((await node.play("ann", client.resumption)).lines.at(-1)).toBe("The log carries on.");
  });
});
