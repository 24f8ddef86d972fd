import type { Command } from "commander";
import { OperatorError } from "../../operator-error";
import { parseUrl } from "../settings/define";
import { settingsOf } from "../settings/flags";

export function addMigrateToCommand(program: Command): void {
  program
    .command("migrate-to")
    .description("Copy the SQLite database to PostgreSQL and verify it. Stop the server first")
    .argument("<URL>", "An empty database, as postgres://user:password@host/name")
    .action(async (url: string, _options, command: Command) => {
      if (!parseUrl(url, "postgres", "postgresql")) {
        throw new OperatorError("The URL must look like postgres://user:password@host/name.");
      }
      const { moveToPostgres } = await import("../../storage/move-to-postgres");
      const counts = await moveToPostgres(settingsOf(command).data, url);
      for (const [table, rows] of counts) console.log(`${String(rows).padStart(9)}  ${table}`);
      console.log(
        "Every row was copied and verified. Start the server with --database and that URL.",
      );
    });
}
