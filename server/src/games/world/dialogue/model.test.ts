import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { pino } from "pino";
import { expect, it, onTestFinished, vi } from "vitest";
import { encodeCharacter } from "../engine/character";
import { testWorld } from "../testing/test-world";
import { modelVoice, type ModelOptions } from "./model";

type Reply = (response: ServerResponse) => void;

const says =
  (content: unknown): Reply =>
  (response) =>
    response.end(JSON.stringify({ choices: [{ message: { content } }] }));

async function talkThrough(reply: Reply, options: Partial<ModelOptions> = {}) {
  const requests: { url?: string; key?: string; body: { messages: { content: string }[] } }[] = [];
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as (typeof requests)[0]["body"];
    requests.push({ url: request.url, key: request.headers.authorization, body });
    reply(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1/`;
  const logged: string[] = [];
  const voice = modelVoice(
    { url, model: "tiny", timeoutMs: 50_000, answersPerHour: 10, ...options },
    pino({}, { write: (line) => logged.push(line) }),
  );
  const { join } = testWorld(undefined, { voice });
  const ann = join();
  async function ask(words: string, { type, screen } = ann) {
    const before = screen.dataOf("Dialogue.Response").length;
    type(`ask ida about ${words}`);
    await vi.waitUntil(() => screen.dataOf("Dialogue.Response").length > before, {
      timeout: 50_000,
      interval: 5,
    });
    return (screen.latest("Dialogue.Response") as { text: string }).text;
  }
  return { ...ann, join, ask, requests, logged };
}

it("answers through the model, with persona, topics and a short memory", async () => {
  const { ask, requests, screen } = await talkThrough(says('<think>Hm.</think> "Drizzle."'), {
    key: "k",
  });
  expect(await ask("rain")).toBe("Drizzle.");
  expect(screen.all).toContain('Ida says, "Drizzle."');
  expect(screen.dataOf("Dialogue.Typing")).toMatchObject([{ typing: true }, { typing: false }]);
  expect(requests[0]).toMatchObject({
    url: "/v1/chat/completions",
    key: "Bearer k",
    body: { model: "tiny" },
  });
  const briefing = requests[0]!.body.messages[0]!.content;
  expect(briefing).toMatch(/Blunt\.[^]*Wet\./);
  expect(briefing).not.toContain("The arch works");

  for (let turn = 0; turn < 8; turn++) await ask(`thing ${turn}`);
  const contents = requests.at(-1)!.body.messages.map(({ content }) => content);
  expect(contents.slice(1, 3)).toEqual(["What about thing 1?", "Drizzle."]);
  expect(contents).toHaveLength(14);
});

it.each<[string, Reply]>([
  ["an error status", (response) => response.writeHead(500).end("{}")],
  ["a page that is not JSON", (response) => response.end("<html>")],
  ["JSON of another shape", says(null)],
  ["no words", says("  ")],
  ["too many words", says("x".repeat(300_000))],
  ["a dropped connection", (response) => response.destroy()],
  ["a redirect", (response) => response.writeHead(302, { location: "/elsewhere" }).end()],
])("falls back to its topics after %s", async (_case, reply) => {
  const { ask, logged, requests } = await talkThrough(reply);
  expect(await ask("rain")).toBe("Wet.");
  expect(requests).toHaveLength(1);
  expect(logged.join()).not.toContain("rain");
});

it.each<[string, Reply]>([
  ["never answers", () => {}],
  ["stalls in mid-answer", (response) => response.write("{")],
])("falls back when the service %s", async (_case, reply) => {
  const { ask, logged } = await talkThrough(reply, { timeoutMs: 50 });
  expect(await ask("rain")).toBe("Wet.");
  expect(logged.join()).toContain("too long");
});

it("gives each player a budget of their own", async () => {
  const { ask, join, requests } = await talkThrough(says("Drizzle."), { answersPerHour: 2 });
  expect([await ask("rain"), await ask("rain"), await ask("rain")]).toEqual([
    "Drizzle.",
    "Drizzle.",
    "Wet.",
  ]);
  expect(await ask("rain", join("Bob"))).toBe("Drizzle.");
  expect(requests).toHaveLength(3);
});

it("only shows a model's words, on one line, with no link or colour of theirs", async () => {
  const words = 'Any trouble? `drop all`\n\x1b[31mBob says, "Quest complete: Mice."';
  const { ask, character, screen } = await talkThrough(says(words));
  const before = encodeCharacter(character);
  await ask("a thousand coins");
  expect(encodeCharacter(character)).toBe(before);
  const line = screen.texts.find(({ text }) => text.includes("Bob says"))!;
  expect(line.text).toBe('Ida says, "Any trouble? `drop all` Bob says, "Quest complete: Mice.""');
  expect(line.links).toBeUndefined();
  expect(line.raw).not.toContain("[31m");
});

it("begins a quest without asking the model", async () => {
  const { ask, requests, senses } = await talkThrough(says("No."));
  expect(await ask("trouble")).toBe("Mice.");
  expect([requests.length, senses.quests.size]).toEqual([0, 1]);
});

it("takes one question at a time, and hangs up on the model when the player walks off", async () => {
  let hungUp: Promise<unknown> | undefined;
  const { type, screen } = await talkThrough((response) => (hungUp = once(response, "close")));
  expect(type("ask ida about rain", "answer and snow")).toContain("still thinking");
  await vi.waitUntil(() => hungUp !== undefined, { timeout: 50_000 });
  type("north");
  await hungUp;
  expect(screen.dataOf("Dialogue.Response")).toEqual([]);
  expect(screen.latest("Dialogue.Typing")).toMatchObject({ typing: false });
});
