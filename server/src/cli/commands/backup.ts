import { existsSync, statSync } from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import { OperatorError } from "../../operator-error";
import { settingsOf } from "../settings/flags";

export function addBackupCommand(program: Command): void {
  program
    .command("backup")
    .description("Copy the database to one file. It is safe while the server runs")
    .argument("<FILE>", "Where to write it")
    .option("--force", "Replace the file if it exists")
    .action(async (file: string, { force }: { force?: boolean }, command: Command) => {
      const settings = settingsOf(command);
      const { backUp } = await import("../../storage/backup");
      const { sqliteFile } = await import("../../storage/sqlite");
      if (path.resolve(file) === sqliteFile(settings.data)) {
        throw new OperatorError(`${file} is the database itself: choose another file.`);
      }
      if (existsSync(file) && statSync(file).isDirectory()) {
        throw new OperatorError(
          `${file} is a folder: name a file, such as ${path.join(file, "backup.db")}.`,
        );
      }
      if (existsSync(file) && !force) {
        throw new OperatorError(`${file} already exists: choose another name, or add --force.`);
      }
      await backUp(settings, file);
      console.log(`Backed up to ${file}. To restore, copy it to maid.db in an empty data folder.`);
    });
}
