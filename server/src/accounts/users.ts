import { randomBytes, randomUUID } from "node:crypto";
import type { User } from "@maid/shared/protocol";
import { HttpError } from "../http/errors";
import { nameKey } from "../name-key";
import { codeOf } from "../operator-error";
import type { Database, Tables } from "../storage/database";
import { isId } from "./ids";
import { GUEST_PREFIX } from "./names";

export type UserRow = Tables["users"];

/** How an account that is no guest proves who it is. */
export type Proof = { password_hash: string } | { external_id: string };

export function toUser({ id, username, guest, password_hash }: UserRow): User {
  return { id, username, guest: guest === 1, hasPassword: password_hash !== null };
}

export function usernameTaken(username: string): HttpError {
  return new HttpError(409, "USERNAME_TAKEN", `The username "${username}" is taken.`);
}

export class Users {
  constructor(
    private readonly db: Database,
    private readonly now: () => number,
  ) {}

  async byId(id: string): Promise<UserRow | undefined> {
    return isId(id) ? this.find("id", id) : undefined;
  }

  async byName(username: string): Promise<UserRow | undefined> {
    // PostgreSQL refuses a NUL anywhere in text.
    if (username.includes("\0")) return undefined;
    return this.find("username_key", nameKey(username));
  }

  byExternalId(externalId: string): Promise<UserRow | undefined> {
    return this.find("external_id", externalId);
  }

  addGuest(): Promise<UserRow> {
    return this.insert(GUEST_PREFIX + randomBytes(6).toString("hex"), { guest: 1 });
  }

  /** A guest who is given becomes the account, and so keeps all that they had. */
  async addAccount(username: string, proof: Proof, guest?: UserRow): Promise<UserRow> {
    try {
      const promoted = guest && (await this.promote(guest, username, proof));
      return promoted ?? (await this.insert(username, proof));
    } catch (error) {
      const isDuplicate = /^(SQLITE_CONSTRAINT|23505)/.test(codeOf(error));
      throw isDuplicate ? usernameTaken(username) : error;
    }
  }

  async update(id: string, fields: Partial<UserRow>): Promise<void> {
    await this.db.updateTable("users").set(fields).where("id", "=", id).execute();
  }

  /** Their sign-ins, characters and settings go with them. */
  async remove(id: string): Promise<void> {
    await this.db.deleteFrom("users").where("id", "=", id).execute();
  }

  private find(column: keyof UserRow, value: string): Promise<UserRow | undefined> {
    return this.db.selectFrom("users").selectAll().where(column, "=", value).executeTakeFirst();
  }

  private async insert(username: string, fields: Partial<UserRow>): Promise<UserRow> {
    const user: UserRow = {
      id: randomUUID(),
      username,
      username_key: nameKey(username),
      password_hash: null,
      external_id: null,
      guest: 0,
      created_at: this.now(),
      seen_at: this.now(),
      ...fields,
    };
    await this.db.insertInto("users").values(user).execute();
    return user;
  }

  private async promote(
    guest: UserRow,
    username: string,
    proof: Proof,
  ): Promise<UserRow | undefined> {
    const fields = { username, username_key: nameKey(username), guest: 0, ...proof };
    const { numUpdatedRows } = await this.db
      .updateTable("users")
      .set(fields)
      .where("id", "=", guest.id)
      .where("guest", "=", 1)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0 ? { ...guest, ...fields } : undefined;
  }
}
