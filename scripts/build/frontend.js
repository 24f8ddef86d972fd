import { fail, fromRoot, run } from "../project.js";

export function buildFrontend(workspace) {
  const vite = fromRoot("node_modules/vite/bin/vite.js");
  const args = [vite, "build", workspace, "--logLevel", "warn"];
  if (!run(process.execPath, args, { NODE_ENV: "production" })) {
    fail(`${workspace} could not be built. Vite gave its reason above.`);
  }
}
