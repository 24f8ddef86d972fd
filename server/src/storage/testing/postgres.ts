import { execFile } from "node:child_process";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { findProgram } from "../../../../scripts/find-program.js";

const run = promisify(execFile);

async function freePort() {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** PostgreSQL refuses to run as root. */
async function unprivileged() {
  if (process.getuid?.() !== 0) return undefined;
  const id = async (flag: string) => Number((await run("id", [flag, "nobody"])).stdout);
  return { uid: await id("-u"), gid: await id("-g") };
}

/**
 * A PostgreSQL server on a loopback port. It takes seconds to make, so share one within a file, and
 * `dispose` of it. Skip the suite on `lacksProgram("initdb")`.
 */
export async function startPostgres() {
  const folder = mkdtempSync(path.join(tmpdir(), "maid-postgres-"));
  const user = await unprivileged();
  if (user) chownSync(folder, user.uid, user.gid);
  const port = await freePort();
  const urlOf = (name: string) => `postgres://maid@127.0.0.1:${port}/${name}`;
  const programs = path.dirname(findProgram("initdb")!);
  const tool = (name: string, ...args: string[]) =>
    run(path.join(programs, name), ["-D", folder, ...args], { cwd: folder, ...user });

  const options = `-p ${port} -h 127.0.0.1 -k ${folder} -c fsync=off -c shared_buffers=16MB`;
  let running = false;
  let databases = 0;

  const postgres = {
    port,
    url: urlOf("postgres"),
    /** After `stop`, on the same port with the same data. */
    async start() {
      await tool("pg_ctl", "start", "-w", "-o", options, "-l", path.join(folder, "log"));
      running = true;
    },
    async stop() {
      if (running) await tool("pg_ctl", "stop", "-w", "-m", "fast");
      running = false;
    },
    /** The URL of a new, empty database. */
    async createDatabase() {
      const name = `maid${++databases}`;
      const client = new pg.Client(postgres.url);
      await client.connect();
      await client.query(`create database ${name}`);
      await client.end();
      return urlOf(name);
    },
    async dispose() {
      await postgres.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await tool("initdb", "-U", "maid", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  await postgres.start();
  return postgres;
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;
