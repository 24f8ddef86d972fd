import { setTimeout as sleep } from "node:timers/promises";
import type { Result } from "../result";
import type { Bot } from "./support/bot";
import { connectAll, guests, sessionsAllowed, strangers, unanswered } from "./support/crowd";
import { Rig, type Probe } from "./support/processes";

/** Cuts every link with a reply on its way, and then connects them all in the same instant. */
async function storm(bots: Bot[], probe: Probe) {
  await connectAll(bots);
  for (const bot of bots) bot.socket.pause();
  for (const bot of bots) bot.command("wait");
  await sleep(3000);
  for (const bot of bots) bot.socket.removeAllListeners("message").terminate();
  await sleep(2000);

  const cpuBefore = await probe.cpu();
  const startedAt = performance.now();
  await Promise.all(bots.map((bot) => bot.connect()));
  const seconds = (performance.now() - startedAt) / 1000;
  const cpuSeconds = ((await probe.cpu()) - cpuBefore) / 1e6;
  return { seconds, text: `${seconds.toFixed(1)} s, with ${cpuSeconds.toFixed(1)} s of its CPU` };
}

export async function run(): Promise<Result[]> {
  const count = sessionsAllowed(5000);
  const bare = await Rig.with(async (rig) => {
    const relay = await rig.relay(await rig.echoGame());
    return storm(strangers(relay, count), relay.probe);
  });
  return Rig.with(async (rig) => {
    const maid = await rig.maid({ game: await rig.echoGame() });
    const bots = await guests(maid, count);
    const ours = await storm(bots, maid.probe);
    const resumed = bots.filter((bot) => bot.outcome === "resumed").length;
    const lost = await unanswered(bots);
    return [
      {
        work: `${count.toLocaleString("en")} browsers resume at once`,
        figure: `${ours.text}; ${resumed} resumed, ${lost} replies lost`,
        baseline: `${bare.text}, to connect afresh`,
        goal: "All back within 5 s",
        met: ours.seconds <= 5 && resumed === count && lost === 0,
      },
    ];
  });
}
