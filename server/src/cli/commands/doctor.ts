import type { Command } from "commander";
import type { Diagnosis, Finding } from "../../games/game";
import { settingsOf } from "../settings/flags";

const MARKS: Record<Finding["level"], string> = { good: "ok", note: "note", fault: "FAULT" };

function formatDiagnosis({ playable, findings }: Diagnosis): string {
  const lines = findings.map(
    ({ level, topic, text }) => `${MARKS[level].padEnd(6)}${topic}: ${text}`,
  );
  return [...lines, "", playable ? "Players can play." : "Players could not play."].join("\n");
}

export function addDoctorCommand(program: Command): void {
  program
    .command("doctor")
    .description("Connect to the game that --game names, and say what will work")
    .action(async (_options: unknown, command: Command) => {
      const settings = settingsOf(command);
      const { pino } = await import("pino");
      const { openRemoteGame } = await import("../open-remote-game");
      const game = await openRemoteGame(settings, pino({ enabled: false }));
      const diagnosis = await game.diagnose();
      await game.stop();
      console.log(formatDiagnosis(diagnosis));
      if (!diagnosis.playable) process.exitCode = 1;
    });
}
