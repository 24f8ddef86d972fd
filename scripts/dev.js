// Runs the server from source, restarting on each change, and the two apps with hot reload.
import "./install.js";
import { spawn } from "node:child_process";
import { fromRoot, root } from "./project.js";

const { createServer } = await import("vite");

const port = process.env.MAID_PORT ?? "8080";
const server = spawn(
  process.execPath,
  [
    "--watch",
    "--watch-preserve-output",
    "--import",
    "tsx",
    fromRoot("server/src/main.ts"),
    ...process.argv.slice(2),
  ],
  { cwd: root, stdio: "inherit", env: { ...process.env, MAID_PORT: port } },
);
server.on("exit", (code) => process.exit(code ?? 0));
process.on("exit", () => server.kill());

// The Host header is passed on as it is, so the server takes each app's address for its own.
const target = { target: `http://127.0.0.1:${port}`, ws: true };
const apps = {
  player_frontend: ["/api/", "/ws/", "/play/plugins/"],
  admin_frontend: ["/admin/api/", "/admin/auth/"],
};
for (const [workspace, routes] of Object.entries(apps)) {
  const proxy = Object.fromEntries(routes.map((route) => [route, target]));
  const vite = await createServer({
    root: fromRoot(workspace),
    server: { host: "127.0.0.1", proxy },
  });
  await vite.listen();
  console.log(`With hot reload: ${vite.resolvedUrls.local[0]}`);
}
