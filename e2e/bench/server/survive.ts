import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { ApiClient } from "../../../server/src/testing/api-client";
import { WirePlayer } from "../../wire/wire-player";
import type { Result } from "../result";
import type { Bot } from "./support/bot";
import { Bystanders } from "./support/bystanders";
import { connectAll, guests, many, waitUntil } from "./support/crowd";
import { Rig, type MeasuredMaid, type Script } from "./support/processes";

const BYSTANDERS = 100;
const HEAP_CAP_MIB = 128;
const RESIDENT_CAP_MIB = 384;

/** Past this a player would feel the lag. */
const UNHARMED_MS = 250;

/** What came of a trial, and whether that is what should. */
type Trial = (maid: MeasuredMaid) => Promise<[outcome: string, isRight: boolean]>;

function tally(values: unknown[]): string {
  const kinds = [...new Set(values)].sort();
  return kinds
    .map((kind) => `${values.filter((value) => value === kind).length} got ${kind}`)
    .join(", ");
}

async function flooded(maid: MeasuredMaid, count: number): Promise<Bot[]> {
  const bots = await connectAll(await guests(maid, count));
  for (const bot of bots) bot.command("flood");
  return bots;
}

async function signOut(bots: Bot[]): Promise<void> {
  await Promise.all(bots.map((bot) => bot.player!.api.post("/auth/logout")));
}

const floodingGame: Trial = async (maid) => {
  const bots = await flooded(maid, 4);
  let bytes = 0;
  for (const { socket } of bots) {
    socket.removeAllListeners("message").on("message", (data: Buffer) => (bytes += data.length));
  }
  await sleep(8000);
  await signOut(bots);
  return [`4 browsers read ${(bytes / 1e6).toFixed(0)} MB`, bytes > 0];
};

const deafBrowsers: Trial = async (maid) => {
  const bots = await flooded(maid, 4);
  for (const { socket } of bots) socket.pause();
  await sleep(8000);
  for (const { socket } of bots) socket.resume();
  await waitUntil(() => bots.every((bot) => bot.closeCode), 10);
  const codes = bots.map((bot) => bot.closeCode);
  await signOut(bots);
  return [tally(codes), codes.every((code) => code === 4007)];
};

const silentSockets: Trial = async (maid) => {
  const player = await WirePlayer.guest(maid);
  const clients = await many(3000, async () => {
    const client = player.open();
    await client.first("hello");
    return client;
  });
  const codes = await Promise.all(clients.map((client) => client.closed));
  return [tally(codes), codes.every((code) => code === 4002)];
};

const signInStorm: Trial = async ({ url }) => {
  const attempt = async (_: unknown, index: number) => {
    const credentials = { username: `Nobody${index}`, password: "not the password" };
    const [route, body] = index % 2 ? ["/auth/login", credentials] : ["/auth/guest", {}];
    return (await new ApiClient(url).post(route as string, body)).status;
  };
  const statuses = await Promise.all(Array.from({ length: 1000 }, attempt));
  return [tally(statuses), statuses.every((status) => [200, 401, 429, 503].includes(status))];
};

const monstrousJson: Trial = async (maid) => {
  const nested = (depth: number) => "[".repeat(depth) + "]".repeat(depth);
  const player = await WirePlayer.guest(maid);
  const answers: unknown[] = [];
  for (let round = 0; round < 30; round++) {
    const client = await player.play();
    const payload = `{"package":"Deep","data":${nested(4000)}}`;
    client.socket.send(`{"id":"a","ts":0,"seq":0,"type":"gmcp","payload":${payload}}`);
    await client.until(() => client.all("error").length > round);
    client.socket.send(nested(2_000_000));
    answers.push(await client.closed);
    for (const depth of [100_000, 2_000_000]) {
      const body = `{"revision":0,"settings":{"deep":${nested(depth)}}}`;
      const answer = player.api.send("PUT", "/settings", body);
      // A server that refuses a body half-way may hang up before the rest is sent.
      answers.push(await answer.then(({ status }) => status).catch(() => 413));
    }
  }
  return [tally(answers), answers.every((answer) => [1009, 400, 413].includes(answer as number))];
};

const TRIALS: Record<string, Trial> = {
  "A game that floods": floodingGame,
  "Browsers that stop reading a flood": deafBrowsers,
  "3,000 sockets that never send init": silentSockets,
  "1,000 sign-ins at once": signInStorm,
  "Oversized and deeply nested JSON": monstrousJson,
};

/** Everyone's game is the same one here, so there are no bystanders: all must get back in. */
async function gameReturns(game: Script, maid: MeasuredMaid): Promise<Result> {
  const bots = await connectAll(await guests(maid, BYSTANDERS));
  const closes = bots.map((bot) => once(bot.socket, "close"));
  await game.dispose();
  const codes = (await Promise.all(closes)).map(([code]) => code);
  const whileAway = await many(
    bots.length,
    async (index) => (await bots[index]!.player!.knock())[1],
  );
  await game.start();
  const answers = await many(bots.length, async (index) => {
    const client = await bots[index]!.player!.play();
    const { type } = await client.command("look");
    await client.cut();
    return type;
  });
  return {
    work: "A game that goes away and returns",
    figure: `${tally(codes)}, then ${tally(whileAway)}, then ${tally(answers)}`,
    baseline: "",
    goal: "All are told, and all play again",
    met:
      codes.every((code) => code === 4005) &&
      whileAway.every((code) => code === "GAME_UNREACHABLE") &&
      answers.every((type) => type === "ack"),
  };
}

export function run(): Promise<Result[]> {
  return Rig.with(async (rig) => {
    const game = await rig.echoGame();
    const maid = await rig.maid({ game, nodeOptions: `--max-old-space-size=${HEAP_CAP_MIB}` });
    const bystanders = await rig.own(new Bystanders(maid, BYSTANDERS)).start();
    const { p99: calm } = await bystanders.during(() => sleep(5000));

    const results: Result[] = [];
    for (const [work, trial] of Object.entries(TRIALS)) {
      const { p99, lost, outcome } = await bystanders.during(() => trial(maid));
      const [told, isRight] = outcome;
      const peak = (await maid.probe.holdings()).peakResident / 2 ** 20;
      results.push({
        work,
        figure: `${told}; others lost ${lost}, p99 ${p99.toFixed(0)} ms; peak so far ${peak.toFixed(0)} MiB`,
        baseline: `p99 ${calm.toFixed(0)} ms when calm`,
        goal: `${BYSTANDERS} others lose nothing, at a p99 under ${UNHARMED_MS} ms, within ${RESIDENT_CAP_MIB} MiB`,
        met: isRight && lost === 0 && p99 < UNHARMED_MS && peak < RESIDENT_CAP_MIB,
      });
    }
    return [...results, await gameReturns(game, maid)];
  });
}
