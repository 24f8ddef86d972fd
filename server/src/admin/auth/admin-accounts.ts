import { randomUUID } from "node:crypto";
import type { Admin, AdminRole, NewAdmin } from "@maid/shared/protocol";
import { checkNewPassword, hashPassword, verifyPassword } from "../../accounts/passwords";
import { HttpError } from "../../http/errors";
import type { Database } from "../../storage/database";
import { fold } from "../search";

const USERNAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._@-]{0,63}$/u;

const ADMIN_COLUMNS = [
  "id",
  "username",
  "role",
  "created_at as createdAt",
  "signed_in_at as lastSignInAt",
] as const;

/** Those who may use the console. They share no table and no name with players. */
export class AdminAccounts {
  constructor(
    private readonly db: Database,
    private readonly now: () => number,
  ) {}

  list(): Promise<Admin[]> {
    return this.db.selectFrom("admins").select(ADMIN_COLUMNS).orderBy("username_key").execute();
  }

  async exist(): Promise<boolean> {
    return Boolean(await this.db.selectFrom("admins").select("id").limit(1).executeTakeFirst());
  }

  byId(id: string): Promise<Admin | undefined> {
    return this.findBy("id", id);
  }

  byName(username: string): Promise<Admin | undefined> {
    return this.findBy("username_key", fold(username));
  }

  /** `check` runs in the same transaction, and throws to refuse. */
  async add(wanted: NewAdmin, check?: (db: Database) => Promise<void>): Promise<Admin> {
    const { role, password } = wanted;
    const username = wanted.username.trim();
    if (!USERNAME.test(username)) {
      const rule =
        "An admin's name is 1 to 64 letters and digits, with . _ @ or - after the first.";
      throw new HttpError(400, "INVALID_ADMIN_NAME", rule);
    }
    checkNewPassword(password);
    const id = randomUUID();
    const createdAt = this.now();
    const row = {
      id,
      username,
      username_key: fold(username),
      password_hash: await hashPassword(password),
      role,
      created_at: createdAt,
    };
    await this.db.transaction().execute(async (db) => {
      await check?.(db);
      await db.deleteFrom("admin_setup_links").execute();
      const added = await db
        .insertInto("admins")
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
        .returning("id")
        .executeTakeFirst();
      if (!added)
        throw new HttpError(409, "ADMIN_EXISTS", `There is already an admin ${username}.`);
    });
    return { id, username, role, createdAt, lastSignInAt: null };
  }

  /** Takes as long for no admin as for one, so that the time gives no name away. */
  async hasPassword(admin: Admin | undefined, password: string): Promise<boolean> {
    const row = await this.db
      .selectFrom("admins")
      .select("password_hash")
      .where("id", "=", admin?.id ?? "")
      .executeTakeFirst();
    return verifyPassword(row?.password_hash, password);
  }

  /** Also signs the admin out everywhere. */
  async setPassword(id: string, password: string): Promise<void> {
    checkNewPassword(password);
    const hash = await hashPassword(password);
    await this.db.transaction().execute(async (db) => {
      await db.updateTable("admins").set({ password_hash: hash }).where("id", "=", id).execute();
      await db.deleteFrom("admin_sign_ins").where("admin_id", "=", id).execute();
    });
  }

  async setRole(id: string, role: AdminRole): Promise<void> {
    await this.db.updateTable("admins").set({ role }).where("id", "=", id).execute();
  }

  async remove(id: string): Promise<void> {
    await this.db.deleteFrom("admins").where("id", "=", id).execute();
  }

  private findBy(column: "id" | "username_key", value: string): Promise<Admin | undefined> {
    const admins = this.db.selectFrom("admins").select(ADMIN_COLUMNS);
    return admins.where(column, "=", value).executeTakeFirst();
  }
}
