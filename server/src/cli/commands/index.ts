import type { Command } from "commander";
import { addBackupCommand } from "./backup";
import { addMigrateToCommand } from "./migrate-to";

/** Each adds one verb to the program. */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  addBackupCommand,
  addMigrateToCommand,
];
