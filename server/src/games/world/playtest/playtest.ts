import type { GameOutput } from "../../game";
import { runCommand } from "../commands/run";
import { seededRandom } from "../engine/random";
import { ROUND_MS } from "../engine/state";
import { tick } from "../engine/tick";
import { createWorld, enterWorld } from "../engine/world";
import type { Pack } from "../pack/pack";
import { Bot } from "./bot";
import type { Senses } from "./senses";

/** What a brisk reader takes over a command and its answer. In a fight, no one reads. */
const COMMAND_MS = 4000;
/** A bot that has got no further in this much play is going round in circles. */
const PATIENCE_MS = 3 * 3600_000;

export interface Run {
  /** Such as "Selkie Docker". */
  character: string;
  senses: Senses;
  commands: number;
  deaths: number;
  playedMs: number;
  /** When it first gained coins or experience. */
  firstRewardMs?: number;
}

/** Changes whenever a bot gets anywhere. */
function milestone({ quests, visited, vitals }: Senses): string {
  const objectives = [...quests.values()].map((quest) => quest.objectives.map((o) => o.current));
  return `${visited.size} ${vitals.level} ${objectives.join(" ")}`;
}

function playAlone(
  pack: Pack,
  classId: string,
  race: string,
  seed: number,
): Omit<Run, "character"> {
  let now = 0;
  const world = createWorld(pack, {
    now: () => now,
    random: seededRandom(seed),
    onError(error) {
      throw error;
    },
  });
  const bot = new Bot(pack, classId);
  const { senses } = bot;
  const output: GameOutput = {
    gmcp: (name, data) => senses.receive(name, data),
    text() {},
    prompt() {},
    end() {},
  };
  const terminal = { cols: 80, rows: 24 };
  const player = { characterId: "bot", name: "Bot", class: classId, race, address: "", terminal };
  const actor = enterWorld(world, player, output);
  const pass = (ms: number): void => {
    for (const end = now + ms; now < end; tick(world)) now += ROUND_MS;
  };

  let commands = 0;
  let firstRewardMs: number | undefined;
  let latest = { milestone: "", at: 0 };
  while (now - latest.at < PATIENCE_MS) {
    const move = bot.nextMove();
    if (bot.finished) break;
    if (move) {
      if (!senses.foe) pass(COMMAND_MS);
      runCommand(actor, move);
      commands += 1;
    } else pass(ROUND_MS);
    const { xp = 0, level = 1, coins = 0 } = senses.vitals;
    if (xp > 0 || level > 1 || coins > pack.manifest.coins) firstRewardMs ??= now;
    if (milestone(senses) !== latest.milestone) latest = { milestone: milestone(senses), at: now };
  }
  return { senses, commands, deaths: bot.deaths, playedMs: now, firstRewardMs };
}

/** One bot of each class, with the races in turn, each alone in a world with a clock of its own. */
export function playtest(pack: Pack, seed: number): Run[] {
  const races = [...pack.races.values()];
  return [...pack.classes.values()].map((calling, index) => {
    const race = races[index % races.length];
    const run = playAlone(pack, calling.id, race?.id ?? "", seed + index);
    return { character: `${race?.name} ${calling.name}`, ...run };
  });
}
