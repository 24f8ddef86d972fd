import { setTimeout as sleep } from "node:timers/promises";
import { WirePlayer } from "../../wire/wire-player";
import type { Result } from "../result";
import { waitUntil } from "./support/crowd";
import { Rig, type Holdings, type MeasuredMaid } from "./support/processes";

const MINUTES = Number(process.env.SOAK_MINUTES ?? 20);
const PLAYERS = 16;
const RESUME_SECONDS = 3;

/** Under 100 bytes for each visit of a full run, which is less than any session could leave behind. */
const NOISE_BYTES = 512 * 1024;

const COMMANDS = ["look", "north", "say hello", "south", "inventory", "attack gull", "talk maud"];

function anyOf<Choice>(choices: readonly Choice[]): Choice {
  return choices[Math.floor(Math.random() * choices.length)]!;
}

/** One visit: it plays, drops and resumes, is taken over, and ends in one of the ways that there are. */
async function visit(player: WirePlayer, quitCommand: string): Promise<"stays" | "signedOut"> {
  let client = await player.play();
  for (let step = 0; step < 4; step++) {
    await client.command(anyOf(COMMANDS));
    await sleep(Math.random() * 600);
  }
  client.socket.send("{");
  await client.cut();
  client = await player.play(client.resumption);
  if (Math.random() < 0.3) client = await player.play();
  if (Math.random() < 0.3) await player.open().cut();

  const ending = anyOf(["quit", "hangUp", "abandon", "signOut"]);
  if (ending === "quit") client.send("gmcp", { package: "Core.Quit" });
  if (ending === "hangUp") client.send("command", { text: quitCommand });
  if (ending === "signOut") await player.api.post("/auth/logout");
  // The world does not let a player quit in a fight.
  await Promise.race([client.closed, sleep(300)]);
  await client.cut();
  if (ending === "abandon") await sleep(RESUME_SECONDS * 1000 + 500);
  return ending === "signOut" ? "signedOut" : "stays";
}

/** Returns the number of visits, and what the server holds once everyone has gone. */
async function churn(maid: MeasuredMaid, quitCommand: string, minutes: number) {
  const deadline = performance.now() + minutes * 60_000;
  let visits = 0;
  const keepVisiting = async () => {
    while (performance.now() < deadline) {
      const player = await WirePlayer.guest(maid);
      do visits++;
      while ((await visit(player, quitCommand)) === "stays" && performance.now() < deadline);
    }
  };
  await Promise.all(Array.from({ length: PLAYERS }, keepVisiting));
  await sleep(3 * RESUME_SECONDS * 1000);
  await waitUntil(async () => (await maid.logBytes()) === 0);
  // Idle HTTP connections are kept alive for 72 seconds.
  await sleep(75_000);
  return { visits, ...(await maid.probe.holdings()) };
}

function dataOf({ live, compiled }: Holdings): number {
  return live - compiled;
}

function describe(holdings: Holdings): string {
  const { compiled, resident, timers, descriptors } = holdings;
  const [data, code, all] = [dataOf(holdings), compiled, resident].map((bytes) =>
    (bytes / 2 ** 20).toFixed(1),
  );
  return `${data} MiB of data, ${code} of code, ${all} resident; ${timers} timers, ${descriptors} descriptors`;
}

async function soak(name: string, maid: MeasuredMaid, quitCommand: string): Promise<Result> {
  const early = await churn(maid, quitCommand, MINUTES / 4);
  const late = await churn(maid, quitCommand, (MINUTES * 3) / 4);
  return {
    work: `${MINUTES} minutes of churn in ${name}`,
    figure: `${describe(late)} after ${early.visits + late.visits} visits`,
    baseline: `${describe(early)} after ${early.visits}`,
    goal: "No more timers or descriptors, and data within 0.5 MiB",
    met:
      late.timers <= early.timers &&
      late.descriptors <= early.descriptors &&
      dataOf(late) <= dataOf(early) + NOISE_BYTES,
  };
}

export function run(): Promise<Result[]> {
  return Rig.with(async (rig) => {
    const flags = ["--resume-seconds", `${RESUME_SECONDS}`];
    const options = { flags, env: { PROBE_LEAKS: "1" } };
    const telnet = await rig.maid({ ...options, game: await rig.echoGame() });
    const world = await rig.maid(options);
    return Promise.all([soak("a telnet game", telnet, "bye"), soak("the world", world, "quit")]);
  });
}
