import { Nginx, shippedSite } from "../support/nginx";
import { freePort } from "../support/ports";

/** The load balancer that we ship, taking loopback nodes in turn. */
export class Balancer extends Nginx {
  url = "";

  async start(nodes: { port: number }[]): Promise<this> {
    const port = await freePort();
    const servers = nodes.map((node) => `server 127.0.0.1:${node.port};`).join(" ");
    const site = shippedSite("nginx.cluster.conf")
      .replace(/upstream maid \{[^}]*\}/, `upstream maid { ${servers} }`)
      .replace("listen 80;", `listen 127.0.0.1:${port};`);
    await this.serve(site, port);
    this.url = `http://127.0.0.1:${port}`;
    return this;
  }
}
