import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { WirePlayer } from "../../../wire/wire-player";
import { Bot } from "./bot";

const AT_ONCE = 32;

/** For the database, listeners, and the connections that sign in. */
const SPARE_DESCRIPTORS = 200;

export async function many<Value>(count: number, make: (index: number) => Promise<Value>) {
  const made: Value[] = [];
  let next = 0;
  const work = async () => {
    for (let index = next++; index < count; index = next++) made[index] = await make(index);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return made;
}

/** A session takes two descriptors, so the system's limit may allow fewer than are wanted. */
export function sessionsAllowed(wanted: number): number {
  const limit = Number(execFileSync("sh", ["-c", "ulimit -Hn"], { encoding: "utf8" }));
  return limit ? Math.min(wanted, Math.floor((limit - SPARE_DESCRIPTORS) / 2)) : wanted;
}

/** Bots that have signed in as guests, and have not connected yet. */
export function guests(server: { url: string }, count: number): Promise<Bot[]> {
  return many(count, async () => new Bot(server.url, await WirePlayer.guest(server)));
}

export function strangers(relay: { url: string }, count: number): Bot[] {
  return Array.from({ length: count }, () => new Bot(relay.url));
}

export function connectAll(bots: Bot[]): Promise<Bot[]> {
  return many(bots.length, (index) => bots[index]!.connect());
}

export async function waitUntil(isSo: () => boolean | Promise<boolean>, seconds = 30) {
  const deadline = performance.now() + seconds * 1000;
  while (!(await isSo())) {
    if (performance.now() > deadline) return false;
    await sleep(20);
  }
  return true;
}

/**
 * Has each bot send a command a second, spread evenly, until `until` settles. It does not wait for
 * replies before it sends, so a stall counts against every command that it delays.
 */
export async function play(
  bots: Bot[],
  until: Promise<unknown>,
  commandFor: (bot: Bot, index: number) => string = (bot) => `step ${bot.sent}`,
): Promise<number[]> {
  const latencies: number[] = [];
  for (const bot of bots) bot.onReply = (latency) => latencies.push(latency);
  const startedAt = performance.now();
  let sent = 0;
  const ticker = setInterval(() => {
    const due = ((performance.now() - startedAt) / 1000) * bots.length;
    for (; sent < due; sent++) {
      const index = sent % bots.length;
      bots[index]!.command(commandFor(bots[index]!, index));
    }
  }, 1);
  await until.finally(() => clearInterval(ticker));
  await waitUntil(() => bots.every((bot) => !bot.isWaiting || bot.closeCode !== undefined));
  return latencies;
}

/** Commands that the echo game has not answered, once it has had time to. */
export async function unanswered(bots: Bot[]): Promise<number> {
  const count = () => bots.reduce((sum, bot) => sum + Math.abs(bot.sent - bot.answered), 0);
  await waitUntil(() => count() === 0, 10);
  return count();
}
