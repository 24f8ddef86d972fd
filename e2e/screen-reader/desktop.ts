import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findProgram } from "../../scripts/find-program.js";

/** The speech goes to no sound card. */
const SPEECH = 'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n';

const FIREFOX_PREFERENCES = Object.entries({
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "termsofuse.bypassNotification": true,
  "network.dns.disabled": true,
}).map(([name, value]) => `user_pref("${name}", ${value});\n`);

const CHROMIUM_FLAGS = [
  "--no-first-run",
  "--disable-gpu",
  "--force-renderer-accessibility",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

export type BrowserName = "Chromium" | "Firefox";

/**
 * Orca and a browser on the present display, worked by real key presses. Orca buffers its log, so
 * what it said is known only at the end, and each step has a fixed wait.
 */
export class Desktop {
  private readonly home = mkdtempSync(path.join(tmpdir(), "maid-orca-"));
  private readonly children: ChildProcess[] = [];
  private orca: ChildProcess | undefined;

  async open(browser: BrowserName, url: string): Promise<void> {
    this.write(".libao", "default_driver=null\n");
    this.write(".config/speech-dispatcher/speechd.conf", SPEECH);
    this.write("user.js", FIREFOX_PREFERENCES.join(""));
    this.start("openbox");
    this.start("/usr/libexec/at-spi-bus-launcher", "--launch-immediately");
    this.start("speech-dispatcher", "--run-single", "--timeout", "0");
    await sleep(2000);
    this.orca = this.start("orca", "--debug-file", path.join(this.home, "orca.log"));
    await sleep(5000);
    // A kiosk has no address bar for a stray key to land in.
    if (browser === "Firefox") this.start("firefox-esr", "--profile", this.home, "--kiosk", url);
    else this.start(findProgram("chromium") ?? "chromium", ...CHROMIUM_FLAGS, `--app=${url}`);
    await sleep(15_000);
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      execFileSync("xdotool", ["key", "--delay", "80", key]);
      await sleep(2000);
    }
  }

  async enter(line: string): Promise<void> {
    execFileSync("xdotool", ["type", "--delay", "120", line]);
    await this.press("Return");
  }

  /** Stops Orca, and returns each thing that it sent to be spoken. */
  async said(): Promise<string[]> {
    if (this.orca?.kill("SIGTERM")) await once(this.orca, "exit");
    const log = readFileSync(path.join(this.home, "orca.log"), "utf8");
    return [...log.matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=\S+ )?[[{]/gs)].map(
      ([, words]) => words!,
    );
  }

  async dispose(): Promise<void> {
    for (const child of this.children.reverse()) {
      if (child.kill("SIGTERM")) await once(child, "exit");
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  private write(name: string, text: string): void {
    const file = path.join(this.home, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
  }

  private start(program: string, ...args: string[]): ChildProcess {
    const own = { HOME: this.home, XDG_RUNTIME_DIR: this.home, LANG: "C.UTF-8" };
    const env = { ...process.env, ...own, ACCESSIBILITY_ENABLED: "1", GNOME_ACCESSIBILITY: "1" };
    const child = spawn(program, args, { env, stdio: "ignore" });
    this.children.push(child);
    return child;
  }
}
