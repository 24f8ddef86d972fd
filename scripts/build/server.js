import { chmodSync, cpSync, rmSync } from "node:fs";
import { fromRoot } from "../project.js";

/** Bundles our own code. Third-party packages stay outside, as the root package's dependencies. */
export async function buildServer() {
  const { build } = await import("esbuild");
  for (const folder of ["server", "packs"]) {
    rmSync(fromRoot("dist", folder), { recursive: true, force: true });
  }
  await build({
    entryPoints: { maid: fromRoot("server/src/main.ts") },
    outdir: fromRoot("dist"),
    chunkNames: "server/[name]-[hash]",
    alias: { "@maid/shared/protocol": fromRoot("shared_frontend/src/protocol/index.ts") },
    packages: "external",
    bundle: true,
    // So that a single node never loads the code for clusters, PostgreSQL or single sign-on.
    splitting: true,
    platform: "node",
    format: "esm",
    target: "node20.19",
    logLevel: "warning",
  });
  chmodSync(fromRoot("dist/maid.js"), 0o755);
  cpSync(fromRoot("server/packs"), fromRoot("dist/packs"), { recursive: true });
}
