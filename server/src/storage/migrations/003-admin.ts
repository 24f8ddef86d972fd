import type { ColumnDefinitionBuilder as Column, Kysely } from "kysely";

const required = (column: Column): Column => column.notNull();
const key = (column: Column): Column => column.notNull().primaryKey();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("admins")
    .addColumn("id", "text", key)
    .addColumn("username", "text", required)
    .addColumn("username_key", "text", (column) => column.notNull().unique())
    .addColumn("password_hash", "text", required)
    .addColumn("role", "text", required)
    .addColumn("created_at", "bigint", required)
    .addColumn("signed_in_at", "bigint")
    .execute();

  await schema
    .createTable("admin_sign_ins")
    .addColumn("id", "text", key)
    .addColumn("admin_id", "text", (column) =>
      column.notNull().references("admins.id").onDelete("cascade"),
    )
    .addColumn("created_at", "bigint", required)
    .execute();

  await schema
    .createTable("admin_setup_links")
    .addColumn("token_hash", "text", key)
    .addColumn("created_at", "bigint", required)
    .execute();

  await schema
    .createTable("bans")
    .addColumn("id", "text", key)
    .addColumn("kind", "text", required)
    .addColumn("target", "text", required)
    .addColumn("label", "text", required)
    .addColumn("reason", "text", required)
    .addColumn("created_by", "text", required)
    .addColumn("created_at", "bigint", required)
    .addColumn("expires_at", "bigint")
    .addUniqueConstraint("bans_target", ["kind", "target"])
    .execute();

  await schema
    .createTable("audit_log")
    .addColumn("id", "text", key)
    .addColumn("at", "bigint", required)
    .addColumn("actor", "text")
    .addColumn("address", "text")
    .addColumn("action", "text", required)
    .addColumn("target", "text", required)
    .addColumn("detail", "text", required)
    .addColumn("search_text", "text", required)
    .execute();

  await schema
    .createTable("shared_values")
    .addColumn("name", "text", key)
    .addColumn("stamp", "text", required)
    .addColumn("format", "integer", required)
    .addColumn("json", "text", required)
    .execute();
}
