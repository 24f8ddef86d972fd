import type { Database } from "./database";

/** Well under either database's limit on the parameters of one statement. */
const ROWS_PER_STATEMENT = 500;

/** The built-in world's characters. */
export class WorldSaves {
  constructor(private readonly db: Database) {}

  async load(characterId: string): Promise<string | undefined> {
    const row = await this.db
      .selectFrom("world_saves")
      .select("data")
      .where("character_id", "=", characterId)
      .executeTakeFirst();
    return row?.data;
  }

  async saveAll(saves: readonly { characterId: string; data: string }[]): Promise<void> {
    const rows = saves.map(({ characterId, data }) => ({ character_id: characterId, data }));
    await this.db.transaction().execute(async (transaction) => {
      for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
        await transaction
          .insertInto("world_saves")
          .values(rows.slice(start, start + ROWS_PER_STATEMENT))
          .onConflict((conflict) =>
            conflict
              .column("character_id")
              .doUpdateSet((eb) => ({ data: eb.ref("excluded.data") })),
          )
          .execute();
      }
    });
  }

  async delete(characterId: string): Promise<void> {
    await this.db.deleteFrom("world_saves").where("character_id", "=", characterId).execute();
    await this.setMuted(characterId, false);
  }

  async isMuted(characterId: string): Promise<boolean> {
    const row = await this.db
      .selectFrom("world_mutes")
      .select("character_id")
      .where("character_id", "=", characterId)
      .executeTakeFirst();
    return row !== undefined;
  }

  async setMuted(characterId: string, muted: boolean): Promise<void> {
    const query = muted
      ? this.db
          .insertInto("world_mutes")
          .values({ character_id: characterId })
          .onConflict((conflict) => conflict.doNothing())
      : this.db.deleteFrom("world_mutes").where("character_id", "=", characterId);
    await query.execute();
  }
}
