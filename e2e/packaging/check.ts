// Installs the last commit from a tarball and from a git URL, and plays on each. It takes minutes
// and the network, so it is no part of `npm test`.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { ApiClient } from "../../server/src/testing/api-client";
import { play } from "../../server/src/testing/play";

const root = path.resolve(import.meta.dirname, "../..");
const scratch = mkdtempSync(path.join(tmpdir(), "maid-packaging-"));

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  }).trim();
}

async function addressIn(output: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface(output)) {
    const url = /(http:\S+)\/play\//.exec(line)?.[1];
    if (url) return url;
  }
  throw new Error("maid stopped before it printed its address.");
}

async function checkPage(browser: ApiClient, base: string): Promise<void> {
  const page = await browser.fetch(base);
  const script = /<script[^>]*type="module"[^>]*src="([^"]+)"/.exec(page.body)?.[1];
  assert.ok(script, `${base} names a script`);
  assert.equal((await browser.fetch(script)).status, 200);
}

async function checkInstall(name: string, source: string): Promise<void> {
  const folder = path.join(scratch, name);
  mkdirSync(folder);
  writeFileSync(path.join(folder, "package.json"), "{}");
  run(folder, "npm", "install", "--no-audit", source);

  const maid = path.join(folder, "node_modules/.bin/maid");
  const server = spawn(maid, ["--port", "0"], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  try {
    const browser = new ApiClient(await addressIn(server.stdout));
    server.stdout.resume();
    await checkPage(browser, "/play/");
    await checkPage(browser, "/admin/");
    await browser.guest();
    const { characters } = await browser.register("mira");
    const game = await play(browser, characters[0]!.id);
    assert.ok(game.frames.some((frame) => frame.includes('"sync_complete"')));
    run(folder, maid, "backup", "backup.db");
    assert.ok(existsSync(path.join(folder, "backup.db")));
  } finally {
    server.kill("SIGTERM");
    await exited;
  }
  console.log(`Installed from ${name}, maid serves both pages, signs in, plays and backs up.`);
}

try {
  const clone = path.join(scratch, "clone");
  run(scratch, "git", "clone", "--quiet", root, clone);
  const tarball = run(clone, "npm", "pack", "--silent").split("\n").at(-1)!;
  await checkInstall("tarball", path.join(clone, tarball));
  await checkInstall("git", `git+${pathToFileURL(clone).href}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
