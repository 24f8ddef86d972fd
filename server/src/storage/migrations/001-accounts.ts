import type { ColumnDefinitionBuilder as Column, Kysely } from "kysely";

const required = (column: Column): Column => column.notNull();
const key = (column: Column): Column => column.notNull().primaryKey();
const owner = (column: Column): Column =>
  column.notNull().references("users.id").onDelete("cascade");

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("secrets")
    .addColumn("name", "text", key)
    .addColumn("value", "text", required)
    .execute();

  await schema
    .createTable("users")
    .addColumn("id", "text", key)
    .addColumn("username", "text", required)
    .addColumn("username_key", "text", (column) => column.notNull().unique())
    .addColumn("password_hash", "text")
    .addColumn("external_id", "text", (column) => column.unique())
    .addColumn("guest", "integer", required)
    .addColumn("created_at", "bigint", required)
    .addColumn("seen_at", "bigint", required)
    .execute();
  await schema.createIndex("users_by_visit").on("users").columns(["guest", "seen_at"]).execute();

  await schema
    .createTable("sign_ins")
    .addColumn("id", "text", key)
    .addColumn("user_id", "text", owner)
    .addColumn("generation", "integer", required)
    .addColumn("rotated_at", "bigint", required)
    .addColumn("rotated_by", "text")
    .addColumn("remembered", "integer", required)
    .addColumn("created_at", "bigint", required)
    .addColumn("expires_at", "bigint", required)
    .execute();
  await schema.createIndex("sign_ins_by_user").on("sign_ins").column("user_id").execute();

  await schema
    .createTable("characters")
    .addColumn("id", "text", key)
    .addColumn("user_id", "text", owner)
    .addColumn("name", "text", required)
    .addColumn("name_key", "text", required)
    .addColumn("name_scope", "text", required)
    .addColumn("class", "text")
    .addColumn("race", "text")
    .addColumn("created_at", "bigint", required)
    .addColumn("played_at", "bigint")
    .addUniqueConstraint("characters_name", ["name_scope", "name_key"])
    .execute();
  await schema.createIndex("characters_by_user").on("characters").column("user_id").execute();

  await schema
    .createTable("saved_settings")
    .addColumn("user_id", "text", (column) => owner(column).primaryKey())
    .addColumn("revision", "integer", required)
    .addColumn("format", "integer", required)
    .addColumn("json", "text", required)
    .execute();
}
