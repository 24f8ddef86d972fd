import { expect, it } from "vitest";
import type { NodeStats } from "../../sessions/directory";
import { startTinyServer } from "../../testing/tiny-world";
import { joinGame, signedInAs } from "../testing/console-client";
import { History, SAMPLE_MS } from "./history";

function node(name: string, commands: number, more: Partial<NodeStats> = {}): NodeStats {
  const levels = { attached: 2, waiting: 1, queued: 0, logBytes: 0, memoryBytes: 100 };
  const attaches = { new: 0, resumed: commands, gap: 0, attached: 0 };
  return { node: name, draining: false, latencyMs: null, ...levels, commands, attaches, ...more };
}

function watch() {
  const state = { now: 0, nodes: [] as NodeStats[] };
  const history = new History(
    { stats: async () => state.nodes, count: async () => 3 },
    () => state.now,
  );
  const step = (...nodes: NodeStats[]) => {
    Object.assign(state, { now: state.now + SAMPLE_MS, nodes });
    return history.record();
  };
  return { history, step };
}

it("adds up the nodes, through one's arrival and another's restart", async () => {
  const { history, step } = watch();
  await step(node("a", 100));
  await step(node("a", 110));
  await step(node("a", 115, { latencyMs: 20 }), node("b", 9000, { latencyMs: 40 }));
  await step(node("a", 3), node("b", 9001));

  expect((await history.overview(10)).samples).toMatchObject([
    { commands: 0, attached: 2 },
    { commands: 10, attached: 2, latencyMs: null },
    { commands: 5, attached: 4, waiting: 2, latencyMs: 40, memoryBytes: 200 },
    { commands: 4, attaches: { resumed: 4 }, seconds: 5 },
  ]);
});

it("keeps an hour, and thins it without losing a count", async () => {
  const { history, step } = watch();
  for (let count = 0; count < 1000; count++) await step(node("a", count));
  const { samples } = await history.overview(60);

  expect(samples).toHaveLength(120);
  expect(samples.reduce((sum, sample) => sum + sample.commands, 0)).toBe(720);
});

it("shows what players do, the game's health and a proxy that is not trusted", async () => {
  const server = await startTinyServer();
  const admin = await signedInAs(server, "admin");
  const read = async (page: string) => (await admin.get(`/api/${page}`)).body;
  expect((await read("status")).untrustedProxy).toBe(false);

  const { wire } = await joinGame(server, undefined, "203.0.113.7");
  await wire.command("look");
  expect((await read("overview")).samples.at(-1)).toMatchObject({
    players: 1,
    attached: 1,
    commands: 1,
  });
  expect((await read("status")).untrustedProxy).toBe(true);

  const { checkedAt } = await read("health");
  server.pass(1000);
  expect(await read("health")).toEqual({ playable: true, findings: [], checkedAt });
  expect((await admin.send("POST", "/api/health")).body.checkedAt).toBe(checkedAt + 1000);
});
