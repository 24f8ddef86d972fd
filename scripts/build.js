// Builds dist/. `--if-stale` skips each part whose sources have not changed since its last build.
import "./install.js";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { buildFrontend } from "./build/frontend.js";
import { buildServer } from "./build/server.js";
import { fromRoot, readIfPresent } from "./project.js";

const COMMON = ["package.json", "package-lock.json", "scripts/build"];

const PARTS = [
  { output: "maid.js", sources: ["server", "shared_frontend/src/protocol"], build: buildServer },
  {
    output: "player",
    sources: ["player_frontend", "shared_frontend"],
    build: () => buildFrontend("player_frontend"),
  },
  {
    output: "admin",
    sources: ["admin_frontend", "shared_frontend"],
    build: () => buildFrontend("admin_frontend"),
  },
];

function addToHash(hash, file) {
  if (/node_modules$|\.test\.tsx?$/.test(file)) return;
  if (statSync(fromRoot(file)).isDirectory()) {
    for (const name of readdirSync(fromRoot(file)).sort()) addToHash(hash, path.join(file, name));
  } else {
    hash.update(file).update(readFileSync(fromRoot(file)));
  }
}

const stamps = fromRoot("node_modules", ".cache", "maid-build");
mkdirSync(stamps, { recursive: true });

for (const { output, sources, build } of PARTS) {
  const hash = createHash("sha256");
  for (const source of [...COMMON, ...sources]) addToHash(hash, source);
  const digest = hash.digest("hex");
  const stamp = path.join(stamps, output);
  const fresh = existsSync(fromRoot("dist", output)) && readIfPresent(stamp) === digest;
  if (fresh && process.argv.includes("--if-stale")) continue;
  // Not on standard output, where `npm pack` prints the tarball's name for scripts to read.
  console.error(`Building dist/${output}...`);
  writeFileSync(stamp, "");
  await build();
  writeFileSync(stamp, digest);
}
