import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

export function fromRoot(...parts) {
  return path.join(root, ...parts);
}

export function readIfPresent(file) {
  return existsSync(file) ? readFileSync(file, "utf8") : undefined;
}

/** Runs a program in the project's root, and tells whether it succeeded. */
export function run(command, args, env = {}) {
  const { status } = spawnSync(command, args, {
    cwd: root,
    stdio: "inherit",
    env: { ...process.env, ...env },
    // On Windows npm and npx are batch files.
    shell: process.platform === "win32" && /^np[mx]$/.test(command),
  });
  return status === 0;
}

export function fail(sentence) {
  console.error(sentence);
  process.exit(1);
}
