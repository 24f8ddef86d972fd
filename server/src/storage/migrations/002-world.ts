import type { Kysely } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("world_saves")
    .addColumn("character_id", "text", (column) => column.primaryKey())
    .addColumn("data", "text", (column) => column.notNull())
    .execute();
  await db.schema
    .createTable("world_mutes")
    .addColumn("character_id", "text", (column) => column.primaryKey())
    .execute();
}
