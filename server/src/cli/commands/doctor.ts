import type { Command } from "commander";
import type { Diagnosis, Finding } from "../../games/game";
import { defaultPackDir } from "../../paths";
import type { Settings } from "../settings";
import { settingsOf } from "../settings/flags";

const MARKS: Record<Finding["level"], string> = { good: "ok", note: "note", fault: "FAULT" };

function formatDiagnosis({ playable, findings }: Diagnosis): string {
  const lines = findings.map(
    ({ level, topic, text }) => `${MARKS[level].padEnd(6)}${topic}: ${text}`,
  );
  return [...lines, "", playable ? "Players can play." : "Players could not play."].join("\n");
}

async function diagnose(settings: Settings): Promise<Diagnosis> {
  if (settings.game === "world") {
    const { loadPack } = await import("../../games/world/pack/load-pack");
    const { diagnosePack } = await import("../../games/world/diagnose");
    const { playable, findings } = diagnosePack(await loadPack(settings.pack ?? defaultPackDir));
    const text = "This is the built-in world. To try a MUD of your own, name it with --game.";
    return { playable, findings: [{ level: "note", topic: "Game", text }, ...findings] };
  }
  const { pino } = await import("pino");
  const { openRemoteGame } = await import("../open-remote-game");
  const game = await openRemoteGame(settings, pino({ enabled: false }));
  return game.diagnose().finally(() => game.stop());
}

export function addDoctorCommand(program: Command): void {
  program
    .command("doctor")
    .description("Connect to the game that --game names, and say what will work")
    .argument("[ADDRESS]", "The same as --game")
    .action(async (address: string | undefined, _options: unknown, command: Command) => {
      if (address) program.setOptionValueWithSource("game", address, "cli");
      const diagnosis = await diagnose(settingsOf(command));
      console.log(formatDiagnosis(diagnosis));
      if (!diagnosis.playable) process.exitCode = 1;
    });
}
