import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { findProgram } from "../../scripts/find-program.js";
import { waitForPort } from "./ports";

/** One of the files in `deploy/`, so that tests run what we ship. */
export function shippedSite(file: string): string {
  return readFileSync(path.resolve(import.meta.dirname, "../../deploy", file), "utf8");
}

/** nginx as one process, with all its files in a folder of its own. */
export class Nginx {
  readonly folder = mkdtempSync(path.join(tmpdir(), "maid-nginx-"));
  private child: ChildProcess | undefined;

  /** Resolves once `port`, which the site must listen on, is open. */
  async serve(site: string, port: number): Promise<void> {
    const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
      .map((kind) => `${kind}_temp_path ${kind};`)
      .join(" ");
    const main = "daemon off; master_process off; pid nginx.pid; events {}";
    const config = `${main} http { access_log off; ${scratch}\n${site} }`;
    writeFileSync(path.join(this.folder, "nginx.conf"), config);
    const args = ["-p", this.folder, "-c", "nginx.conf", "-e", "errors.log"];
    this.child = spawn(findProgram("nginx")!, args, { stdio: "inherit" });
    await waitForPort(port);
  }

  async dispose(): Promise<void> {
    if (this.child?.kill("SIGKILL")) await once(this.child, "exit");
    rmSync(this.folder, { recursive: true, force: true });
  }
}
