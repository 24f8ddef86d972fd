import { mkdirSync, copyFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { sql } from "kysely";
import { pino } from "pino";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { lacksProgram } from "../../../scripts/find-program.js";
import { PASSWORD } from "../testing/api-client";
import { play } from "../testing/play";
import { startTestServer } from "../testing/test-server";
import { movedTo, startTinyServer } from "../testing/tiny-world";
import { backUp } from "./backup";
import { openDatabase } from "./database";
import { migrate, schemaVersion } from "./migrate";
import { MIGRATIONS, type Migration } from "./migrations";
import { moveToPostgres } from "./move-to-postgres";
import { connectPostgres } from "./postgres";
import { connectSqlite, sqliteFile } from "./sqlite";
import { startPostgres, type Postgres } from "./testing/postgres";
import { temporaryFolder } from "./testing/temporary-database";
import { lockWorld } from "./world-lock";

const noPostgres = lacksProgram("initdb");
let postgres: Postgres;
beforeAll(async () => void (noPostgres || (postgres = await startPostgres())));
afterAll(() => postgres?.dispose());

async function locate(kind: string) {
  const database = kind === "PostgreSQL" ? await postgres.createDatabase() : undefined;
  return { data: temporaryFolder(), database };
}

describe.each(noPostgres ? ["SQLite"] : ["SQLite", "PostgreSQL"])("on %s", (kind) => {
  it("undoes all of a migration that fails", async () => {
    const location = await locate(kind);
    await (await openDatabase(location)).destroy();
    const connection = location.database
      ? connectPostgres(location.database)
      : connectSqlite(location.data);
    onTestFinished(() => connection.db.destroy());
    const create: Migration = (db) =>
      db.schema.createTable("extra").addColumn("id", "text").execute();

    await expect(migrate(connection, [...MIGRATIONS, create, create])).rejects.toThrow("exists");
    expect(await schemaVersion(connection.db)).toBe(MIGRATIONS.length);
    await migrate(connection, [...MIGRATIONS, create]);
    await expect(openDatabase(location)).rejects.toThrow("comes from a newer MAID");
  });

  it("lets one server, or one cluster, run the built-in world", async () => {
    const location = await locate(kind);
    const refusal = "already runs the built-in world";
    const node = () => lockWorld({ ...location, redis: "redis://x" }, pino({ enabled: false }));
    const first = await startTestServer(location);
    await expect(startTestServer(location)).rejects.toThrow(refusal);
    await expect(node()).rejects.toThrow(refusal);
    await first.stop();

    const unlocks = [await node(), await node()];
    await expect(startTestServer(location)).rejects.toThrow(refusal);
    for (const unlock of unlocks) await unlock();
    await startTestServer(location);
  });

  it("keeps accounts, and lets one of two rivals win each race", async () => {
    const server = await startTinyServer(await locate(kind));
    const rivals = [server.browser(), server.browser()];
    const race = async (method: string, route: string, body: object) =>
      (await Promise.all(rivals.map((rival) => rival.send(method, route, body))))
        .map(({ status }) => status)
        .sort();
    const credentials = { username: "mira", password: PASSWORD };

    expect(await race("POST", "/auth/register", credentials)).toEqual([200, 409]);
    expect(await race("POST", "/auth/login", credentials)).toEqual([200, 200]);
    expect(await race("POST", "/auth/refresh", {})).toEqual([200, 200]);
    expect(await race("POST", "/characters", { name: "Ash" })).toEqual([201, 409]);
    for (const revision of [0, 1]) {
      expect(await race("PUT", "/settings", { revision, settings: { text: "\0🐉" } })).toEqual([
        200, 409,
      ]);
    }
    const browser = rivals[0]!;
    expect((await browser.get("/settings")).body).toEqual({
      revision: 2,
      settings: { text: "\0🐉" },
    });
    expect((await browser.get("/characters/%00")).status).toBe(404);
    expect((await browser.get("/account/export")).body.user.createdAt).toBeGreaterThan(2 ** 32);
    await browser.send("DELETE", "/account", credentials);
    expect(await server.db.selectFrom("characters").selectAll().execute()).toEqual([]);
  });

  it("restores from a backup that was made while serving", async () => {
    const location = await locate(kind);
    const server = await startTinyServer(location);
    const browser = server.browser();
    await browser.register("mira");
    const game = await play(browser, (await browser.post("/characters", { name: "Ash" })).body.id);
    const file = path.join(temporaryFolder(), "it's a backup.db");
    await Promise.all([server.browser().guest(), backUp(location, file), server.browser().guest()]);
    expect(statSync(file).mode & 0o077).toBe(0);
    expect(await game.answers()).toBe(true);
    await browser.post("/characters", { name: "Later" });
    await browser.post("/auth/refresh");

    const data = temporaryFolder();
    copyFileSync(file, sqliteFile(data));
    const restored = await startTinyServer({ data });
    expect((await restored.browser().login("mira")).characters).toMatchObject([{ name: "Ash" }]);
    expect((await movedTo(restored, browser).post("/auth/refresh")).status).toBe(200);
  });
});

describe("SQLite", () => {
  it("leaves a database from a newer version as it was, byte for byte", async () => {
    const data = temporaryFolder();
    const db = await openDatabase({ data });
    await sql`insert into migrations values (999, 0)`.execute(db);
    await db.destroy();
    const before = readFileSync(sqliteFile(data));
    await expect(openDatabase({ data })).rejects.toThrow("schema 999");
    expect(readFileSync(sqliteFile(data)).equals(before)).toBe(true);
  });

  it("says what to do about a bad folder or a damaged file", async () => {
    const data = temporaryFolder();
    writeFileSync(sqliteFile(data), "This is no database. ".repeat(100));
    await expect(openDatabase({ data })).rejects.toThrow("restore it from a backup");
    await expect(openDatabase({ data: path.join(sqliteFile(data), "below") })).rejects.toThrow(
      "--data",
    );
    mkdirSync(path.join(data, "empty"));
    await expect(backUp({ data: path.join(data, "empty") }, path.join(data, "b"))).rejects.toThrow(
      "no database at",
    );
  });

  it("answers 503 while the disk is full, and loses nothing", async () => {
    const server = await startTinyServer();
    const browser = server.browser();
    const game = await play(browser, (await browser.guest()).characters[0]!.id);
    const save = (revision: number, notes: string) =>
      browser.send("PUT", "/settings", { revision, settings: { notes } });
    await save(0, "kept");
    // SQLite takes this to mean the present size, and reports it as it does a full disk.
    await sql`pragma max_page_count = 1`.execute(server.db);

    expect(await save(1, "a".repeat(100_000))).toMatchObject({
      status: 503,
      body: { code: "DISK_FULL" },
    });
    expect((await browser.get("/settings")).body.settings).toEqual({ notes: "kept" });
    expect(await game.answers()).toBe(true);
    await sql`pragma max_page_count = 100000`.execute(server.db);
    expect((await save(1, "a".repeat(100_000))).status).toBe(200);
    expect((await sql`pragma integrity_check`.execute(server.db)).rows).toEqual([
      { integrity_check: "ok" },
    ]);
  });
});

describe.skipIf(noPostgres)("PostgreSQL", () => {
  it("is migrated once by two nodes that start together, and they share their secrets", async () => {
    const database = await postgres.createDatabase();
    const [first, second] = await Promise.all([
      startTinyServer({ database }),
      startTinyServer({ database }),
    ]);
    const browser = first.browser();
    const signedIn = await browser.guest();
    expect((await movedTo(second, browser).get("/auth/me")).body).toEqual(signedIn);
  });

  it("takes over a SQLite install, but never on top of another", async () => {
    const before = await startTinyServer();
    const browser = before.browser();
    await browser.register("Zoë");
    for (let count = 0; count < 450; count++) await before.accounts.users.addGuest();
    await before.stop();

    const database = await postgres.createDatabase();
    expect((await moveToPostgres(before.settings.data, database)).get("users")).toBe(451);
    await expect(moveToPostgres(before.settings.data, database)).rejects.toThrow(
      "already has rows",
    );
    const after = await startTinyServer({ database });
    expect((await movedTo(after, browser).get("/auth/me")).status).toBe(200);
    await after.browser().login("Zoë");
  });

  it("gives the world's lock back to its holder after a restart", async () => {
    const location = await locate("PostgreSQL");
    const { db } = await startTestServer(location);
    await postgres.stop();
    await postgres.start();
    const locks = sql`select 1 from pg_locks where locktype = 'advisory'`;
    await expect
      .poll(async () => (await locks.execute(db)).rows, { timeout: 50_000 })
      .toHaveLength(1);
    await expect(startTestServer(location)).rejects.toThrow("give both the same --redis");
  });

  it("can go away: players go on and resume, sign-ins are told, and all recovers", async () => {
    const location = await locate("PostgreSQL");
    const server = await startTinyServer(location);
    const browser = server.browser();
    const { id } = (await browser.guest()).characters[0]!;
    const game = await play(browser, id);

    await postgres.stop();
    expect(await game.answers()).toBe(true);
    expect(await (await play(browser, id)).answers()).toBe(true);
    expect(await server.browser().post("/auth/guest")).toMatchObject({
      status: 503,
      body: { code: "UNAVAILABLE" },
    });
    const statuses = ["/health", "/status", "/game", "/ready"].map(
      async (route) => (await browser.get(route)).status,
    );
    expect(await Promise.all(statuses)).toEqual([200, 200, 200, 503]);
    const withPassword = location.database!.replace("maid@", "maid:hunter2@");
    const refusal = await openDatabase({ ...location, database: withPassword }).catch(String);
    expect(refusal).toContain("connection refused");
    expect(refusal).not.toContain("hunter2");

    await postgres.start();
    await server.browser().guest();
    expect((await browser.get("/ready")).status).toBe(200);
  });
});
