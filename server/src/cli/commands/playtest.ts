import type { Command } from "commander";
import { settingsOf } from "../settings/flags";
import { checkedPack } from "./check";

export function addPlaytestCommand(program: Command): void {
  program
    .command("playtest")
    .description("Have bots play a content pack, to find rooms and quests that are out of reach")
    .argument("<PACK>", "The pack's folder")
    .action(async (dir: string, _options: unknown, command: Command) => {
      const seed = settingsOf(command).worldSeed ?? 1;
      const pack = await checkedPack(dir);
      if (!pack) return;
      const { playtest } = await import("../../games/world/playtest/playtest");
      const { reportOn } = await import("../../games/world/playtest/report");
      const { lines, passed } = reportOn(pack, playtest(pack, seed));
      console.log(lines.join("\n"));
      if (!passed) process.exitCode = 1;
    });
}
