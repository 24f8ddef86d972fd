// Installs the dependencies when they are missing, or older than the lock file.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fail, fromRoot, readIfPresent, run } from "./project.js";

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  fail(`MAID needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
}

const stamp = fromRoot("node_modules", ".maid-lock");
const lock = createHash("sha256")
  .update(readFileSync(fromRoot("package-lock.json")))
  .digest("hex");

// The `prepare` script passes `--installed`. It follows npm's own install, except under `npm pack`.
if (process.argv.includes("--installed") && existsSync(fromRoot("node_modules", "esbuild"))) {
  writeFileSync(stamp, lock);
} else if (readIfPresent(stamp) !== lock) {
  console.error("Installing dependencies...");
  if (!run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--global=false"])) {
    fail("The dependencies could not be installed. npm gave its reason above.");
  }
  writeFileSync(stamp, lock);
}
