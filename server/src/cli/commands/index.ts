import type { Command } from "commander";

/** Each adds one verb to the program. */
export const COMMANDS: readonly ((program: Command) => void)[] = [];
