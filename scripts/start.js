import { pathToFileURL } from "node:url";
import { fromRoot, run } from "./project.js";

if (!run(process.execPath, [fromRoot("scripts/build.js"), "--if-stale"])) process.exit(1);

// In this process, so that signals reach the server and its exit code reaches the caller.
await import(pathToFileURL(fromRoot("dist/maid.js")).href);
