import { once } from "node:events";
import { expect, it } from "vitest";
import { WebSocket, type ClientOptions } from "ws";
import { eventually } from "./testing/eventually";
import { startNode, type TestNode } from "./testing/test-node";

function openV1(node: TestNode, query = "", options: ClientOptions = {}) {
  const socket = new WebSocket(`${node.origin.replace("http", "ws")}/ws/game${query}`, options);
  const messages: unknown[] = [];
  socket.on("message", (data) => messages.push(JSON.parse(String(data))));
  const closed = once(socket, "close").then(([code]) => code);
  const command = (text: unknown) =>
    socket.send(JSON.stringify({ type: "command", command: text }));
  return { socket, messages, closed, command };
}

it("plays as a guest with flat messages, and ends the session with the socket", async () => {
  const node = await startNode();
  node.game.onConnect = (output) => {
    output.gmcp("Char.Vitals", { hp: 5 });
    output.prompt("> ");
  };
  const { socket, messages, command } = openV1(node);
  await once(socket, "open");
  for (const text of ["say hi", "a\nb", 7]) command(text);
  await eventually(() => messages).toEqual([
    { type: "gmcp", package: "Core.Input", data: { masked: false } },
    { type: "gmcp", package: "Char.Vitals", data: { hp: 5 } },
    { type: "prompt", prompt: "> " },
    { type: "text", message: "hi" },
    { type: "error", message: expect.stringContaining("line break") },
    { type: "error", message: expect.stringContaining("command must be of type string") },
  ]);
  socket.close();
  await eventually(() => node.game.link.isClosed).toBe(true);
});

it("takes a signed-in user's session without a replay, and only detaches from it", async () => {
  const node = await startNode();
  const browser = await node.play();
  await browser.command("say earlier");
  const { socket, messages } = openV1(node, "?character=ann", { headers: { cookie: "ann" } });
  expect(await browser.closed).toBe(4004);
  node.game.link.output.text("later");
  await eventually(() => messages).toContainEqual({ type: "text", message: "later" });
  expect(messages).not.toContainEqual({ type: "text", message: "earlier" });
  socket.close();
  await eventually(() => node.directory.list()).toMatchObject([{ attached: false, client: "v1" }]);
});

it("applies Origin, sign-in, bans and limits", async () => {
  const node = await startNode({ maxPlayers: "1" });
  expect(await openV1(node, "", { origin: "https://elsewhere.example" }).closed).toBe(4003);
  expect(await openV1(node, "?character=ann").closed).toBe(4001);
  expect(await openV1(node, "?character=ann", { headers: { cookie: "bob" } }).closed).toBe(4003);
  await node.play();
  expect(await openV1(node).closed).toBe(4008);
  expect(await node.directory.stats()).toMatchObject([{ queued: 0 }]);

  node.access.noGuests = "Guests may not play here.";
  const guest = openV1(node);
  expect(await guest.closed).toBe(4001);
  expect(guest.messages).toEqual([{ type: "error", message: "Guests may not play here." }]);
  node.access.refused = { kind: "banned", text: "No." };
  expect(await openV1(node).closed).toBe(4006);
});
