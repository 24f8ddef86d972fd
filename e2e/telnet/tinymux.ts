import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { findProgram } from "../../scripts/find-program.js";
import { freePort, waitForPort } from "../support/ports";

/** Debian's TinyMUX with a fresh database, on loopback. */
export class TinyMux {
  url = "";
  private readonly folder = mkdtempSync(path.join(tmpdir(), "tinymux-"));
  private child: ChildProcess | undefined;

  async start(): Promise<this> {
    execFileSync(findProgram("tinymux-install")!, { cwd: this.folder, stdio: "ignore" });
    const cwd = path.join(this.folder, "tinymux/game");
    const config = path.join(cwd, "netmux.conf");
    const port = await freePort();
    // By default it listens on every interface and looks up host names.
    const settings = `port ${port}\nip_address 127.0.0.1\nhostnames no`;
    writeFileSync(config, readFileSync(config, "utf8").replace(/^port .*/m, settings));
    this.child = spawn("./bin/netmux", ["-c", "netmux.conf", "-p", "netmux.pid", "-e", "."], {
      cwd,
      env: { ...process.env, LD_LIBRARY_PATH: "./bin" },
      stdio: "ignore",
    });
    await waitForPort(port);
    this.url = `telnet://127.0.0.1:${port}`;
    return this;
  }

  async dispose(): Promise<void> {
    if (this.child?.kill("SIGKILL")) await once(this.child, "exit");
    rmSync(this.folder, { recursive: true, force: true });
  }
}
