import { existsSync } from "node:fs";
import path from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { temporaryFolder } from "../storage/testing/temporary-database";
import { startTinyServer } from "../testing/tiny-world";
import { runProgram } from "./program";

async function maid(...args: string[]) {
  let output = "";
  const keep = (text: unknown) => Boolean((output += String(text)));
  for (const stream of [process.stdout, process.stderr])
    vi.spyOn(stream, "write").mockImplementation(keep);
  for (const level of ["log", "error"] as const) vi.spyOn(console, level).mockImplementation(keep);
  await runProgram(["node", "maid", ...args]);
  const code = process.exitCode ?? 0;
  process.exitCode = undefined;
  return { code, output };
}

afterEach(() => vi.restoreAllMocks());

it.each([
  [["--help"], 0, "--max-players <N>"],
  [["--prot", "80"], 1, "Did you mean --port?"],
  [["--port", "x"], 1, '--port must be a whole number from 0 to 65535, not "x".'],
  [["mud.example.org:4000"], 1, "Did you mean --game mud.example.org:4000?"],
  [["bakup"], 1, '"bakup" is no command'],
  [["admin", "--help"], 0, "It also takes the server's flags"],
  [["backup", "."], 1, ". is a folder: name a file"],
  [["doctor"], 0, "Pack: Low Water has no faults"],
  [["doctor", "--pack", "nowhere"], 1, "FAULT Pack: nowhere: cannot be read"],
  [["doctor", "no address"], 1, "--game must be world, host:port"],
  [["migrate-to", "mysql://host"], 1, "must look like postgres://"],
])("answers %j", async (args, code, text) => {
  expect(await maid(...args)).toEqual({ code, output: expect.stringContaining(text) });
});

it("backs up with --data on either side of the verb, and replaces nothing unasked", async () => {
  const { data } = (await startTinyServer()).settings;
  const file = path.join(temporaryFolder(), "backup.db");
  expect((await maid("backup", file, "--data", data)).code).toBe(0);
  expect(existsSync(file)).toBe(true);
  expect((await maid("--data", data, "backup", file)).output).toContain("already exists");
  expect((await maid("--data", data, "backup", file, "--force")).code).toBe(0);
  const itself = await maid("--data", data, "backup", path.join(data, "maid.db"), "--force");
  expect(itself.output).toContain("is the database itself");
});
