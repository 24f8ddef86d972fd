import { execFileSync } from "node:child_process";
import { findProgram } from "../../scripts/find-program.js";
import { Nginx, shippedSite } from "../support/nginx";
import { freePort } from "../support/ports";

const SELF_SIGNED =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=localhost -keyout privkey.pem -out fullchain.pem";

/** nginx with the configuration that we ship. Only its ports, name and certificate are changed. */
export class TlsProxy extends Nginx {
  async start(port: number, upstreamPort: number): Promise<void> {
    const { folder } = this;
    execFileSync(findProgram("openssl")!, SELF_SIGNED.split(" "), { cwd: folder, stdio: "ignore" });
    const site = shippedSite("nginx.conf")
      .replaceAll("/etc/letsencrypt/live/mud.example.org", folder)
      .replaceAll("mud.example.org", "localhost")
      .replace("listen 80;", `listen 127.0.0.1:${await freePort()};`)
      .replace("listen 443 ", `listen 127.0.0.1:${port} `)
      .replace("127.0.0.1:8080", `127.0.0.1:${upstreamPort}`);
    await this.serve(site, port);
  }
}
