import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { lacksProgram } from "../../../scripts/find-program.js";
import { openDatabase } from "./database";
import { startPostgres, type Postgres } from "./testing/postgres";
import { temporaryFolder } from "./testing/temporary-database";
import { WorldSaves } from "./world-saves";

const noPostgres = lacksProgram("initdb");
let postgres: Postgres;
beforeAll(async () => void (noPostgres || (postgres = await startPostgres())));
afterAll(() => postgres?.dispose());

describe.each(noPostgres ? ["SQLite"] : ["SQLite", "PostgreSQL"])("on %s", (kind) => {
  it("saves a large batch whole or not at all, and deletes a character with its mute", async () => {
    const database = kind === "PostgreSQL" ? await postgres.createDatabase() : undefined;
    const db = await openDatabase({ data: temporaryFolder(), database });
    onTestFinished(() => db.destroy());
    const saves = new WorldSaves(db);
    const batch = (data: string) =>
      Array.from({ length: 1200 }, (_, index) => ({ characterId: `c${index}`, data }));

    await saves.saveAll(batch("first"));
    await saves.saveAll(batch("second"));
    const broken = { characterId: "last", data: null as never };
    await expect(saves.saveAll([...batch("third"), broken])).rejects.toThrow(/null/i);
    expect([await saves.load("c0"), await saves.load("c1199")]).toEqual(["second", "second"]);

    await saves.setMuted("c0", true);
    await saves.setMuted("c0", true);
    expect([await saves.isMuted("c0"), await saves.isMuted("c1")]).toEqual([true, false]);
    await saves.delete("c0");
    expect([await saves.load("c0"), await saves.isMuted("c0")]).toEqual([undefined, false]);
  });
});
