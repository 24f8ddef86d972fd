import type { Command } from "commander";
import { addBackupCommand } from "./backup";
import { addCheckCommand } from "./check";
import { addMigrateToCommand } from "./migrate-to";

/** Each adds one verb to the program. */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  addBackupCommand,
  addCheckCommand,
  addMigrateToCommand,
];
