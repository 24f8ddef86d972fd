import { randomInt } from "node:crypto";
import type { Logger } from "pino";
import type { Game } from "../games/game";
import { modelVoice } from "../games/world/dialogue/model";
import { seededRandom } from "../games/world/engine/random";
import type { Voice } from "../games/world/engine/state";
import { loadPack } from "../games/world/pack/load-pack";
import { WorldGame } from "../games/world/world-game";
import { OperatorError } from "../operator-error";
import { defaultPackDir } from "../paths";
import type { Database } from "../storage/database";
import { WorldSaves } from "../storage/world-saves";
import type { Settings } from "./settings";

function voiceFrom(settings: Settings, log: Logger): Voice | undefined {
  const { llmUrl: url, llmModel: model, llmKey: key } = settings;
  if (!url && !model) return undefined;
  if (!url || !model) throw new OperatorError("Set both --llm-url and --llm-model, or neither.");
  const { username, password } = new URL(url);
  if (username || password) {
    throw new OperatorError("--llm-url cannot hold a name or password. Use --llm-key.");
  }
  const timeoutMs = settings.llmTimeoutSeconds * 1000;
  return modelVoice(
    { url, model, key, timeoutMs, answersPerHour: settings.llmAnswersPerHour },
    log,
  );
}

/** The time of day at the start, and from then on unmoved by changes to the system's clock. */
function clockAt(speed: number): () => number {
  const startedAt = Date.now();
  const mark = performance.now();
  return () => startedAt + Math.floor((performance.now() - mark) * speed);
}

export async function openWorld(settings: Settings, db: Database, log: Logger): Promise<Game> {
  const voice = voiceFrom(settings, log);
  const packDir = settings.pack ?? defaultPackDir;
  const { pack, faults } = await loadPack(packDir);
  if (!pack) throw new OperatorError([`The pack in ${packDir} has faults:`, ...faults].join("\n"));
  return new WorldGame({
    pack,
    packDir,
    store: new WorldSaves(db),
    log,
    voice,
    now: clockAt(settings.worldSpeed),
    timeOfDay: Date.now,
    random: seededRandom(settings.worldSeed ?? randomInt(2 ** 32)),
  });
}
