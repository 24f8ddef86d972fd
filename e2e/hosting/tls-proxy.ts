import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { findProgram } from "../../scripts/find-program.js";
import { freePort, waitForPort } from "../support/ports";

const SITE = path.resolve(import.meta.dirname, "../../deploy/nginx.conf");
const SELF_SIGNED =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=localhost -keyout privkey.pem -out fullchain.pem";

/** nginx with the configuration that we ship. Only its ports, name and certificate are changed. */
export class TlsProxy {
  private readonly folder = mkdtempSync(path.join(tmpdir(), "maid-nginx-"));
  private child: ChildProcess | undefined;

  constructor(private readonly port: number) {}

  async start(upstreamPort: number): Promise<void> {
    const { folder } = this;
    // Under root, its workers run as another user.
    chmodSync(folder, 0o755);
    execFileSync(findProgram("openssl")!, SELF_SIGNED.split(" "), { cwd: folder, stdio: "ignore" });
    const site = readFileSync(SITE, "utf8")
      .replaceAll("/etc/letsencrypt/live/mud.example.org", folder)
      .replaceAll("mud.example.org", "localhost")
      .replace("listen 80;", `listen 127.0.0.1:${await freePort()};`)
      .replace("listen 443 ", `listen 127.0.0.1:${this.port} `)
      .replace("127.0.0.1:8080", `127.0.0.1:${upstreamPort}`);
    const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
      .map((kind) => `${kind}_temp_path ${kind};`)
      .join(" ");
    const config = `daemon off; pid nginx.pid; events {} http { access_log off; ${scratch}\n${site} }`;
    writeFileSync(path.join(folder, "nginx.conf"), config);
    const args = ["-p", folder, "-c", "nginx.conf", "-e", "stderr"];
    this.child = spawn(findProgram("nginx")!, args, { stdio: "inherit" });
    await waitForPort(this.port);
  }

  async dispose(): Promise<void> {
    if (this.child?.exitCode === null) {
      this.child.kill("SIGTERM");
      await once(this.child, "exit");
    }
    rmSync(this.folder, { recursive: true, force: true });
  }
}
