#!/usr/bin/env node
import { runProgram } from "./cli/program";

// A log on a full disk, or a pipe that has closed, is no reason to crash.
process.stdout.on("error", () => undefined);

await runProgram(process.argv);
