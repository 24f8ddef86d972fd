import type { Command } from "commander";
import { addAdminCommand } from "./admin";
import { addBackupCommand } from "./backup";
import { addCheckCommand } from "./check";
import { addDoctorCommand } from "./doctor";
import { addMigrateToCommand } from "./migrate-to";
import { addPlaytestCommand } from "./playtest";

/** Each adds one verb to the program. */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  addAdminCommand,
  addBackupCommand,
  addCheckCommand,
  addPlaytestCommand,
  addDoctorCommand,
  addMigrateToCommand,
];
