import { setTimeout as sleep } from "node:timers/promises";
import { percentile, type Result } from "../result";
import type { Bot } from "./support/bot";
import { connectAll, guests, play, strangers } from "./support/crowd";
import { Rig, type Probe } from "./support/processes";

const BOTS = 1000;
const WARM_UP_MS = 15_000;
const MEASURED_MS = 20_000;

const DEEDS = ["look", "inventory", "score", "look", "quests", "say Fine weather for it."];

/** Every other command takes one of the room's exits, so the bots spread through the world. */
function wander(bot: Bot, index: number): string {
  const choices = (bot.sent + index) % 2 === 0 && bot.exits.length > 0 ? bot.exits : DEEDS;
  return choices[Math.floor(Math.random() * choices.length)]!;
}

async function measure(bots: Bot[], probe: Probe) {
  await connectAll(bots);
  await play(bots, sleep(WARM_UP_MS), wander);
  const before = await probe.cpu();
  const latencies = await play(bots, sleep(MEASURED_MS), wander);
  const cpuEach = ((await probe.cpu()) - before) / latencies.length;
  const [median, p99] = [percentile(latencies, 0.5), percentile(latencies, 0.99)];
  const text = `p99 ${p99.toFixed(1)} ms, median ${median.toFixed(1)} ms, ${cpuEach.toFixed(0)} µs of CPU each`;
  return { p99, text, isWhole: bots.every((bot) => !bot.isWaiting && !bot.closeCode) };
}

export async function run(): Promise<Result[]> {
  const bare = await Rig.with(async (rig) => {
    const relay = await rig.relay(await rig.echoGame());
    return measure(strangers(relay, BOTS), relay.probe);
  });
  const ours = await Rig.with(async (rig) => {
    const maid = await rig.maid();
    return measure(await guests(maid, BOTS), maid.probe);
  });
  return [
    {
      work: "1,000 bots walk, look and talk in the built-in world, a command a second each",
      figure: ours.text,
      baseline: `${bare.text}, with no world`,
      goal: "p99 under 20 ms",
      met: ours.p99 < 20 && ours.isWhole,
    },
  ];
}
