import { randomUUID } from "node:crypto";
import { jwtVerify, SignJWT } from "jose";
import type { Database } from "../../storage/database";

export const TOKEN_SECONDS = 60 * 60;

/** However often its token is renewed, a sign-in ends after this long. */
const SIGN_IN_MS = 12 * 60 * 60_000;

const AUDIENCE = "maid-admin";

export interface SignIn {
  id: string;
  adminId: string;
}

/** A token counts only while its row stands, so a sign-out holds at once on every node. */
export class SignIns {
  constructor(
    private readonly db: Database,
    private readonly key: Uint8Array,
    private readonly now: () => number,
  ) {}

  async begin(adminId: string): Promise<SignIn> {
    const id = randomUUID();
    const now = this.now();
    await this.db
      .deleteFrom("admin_sign_ins")
      .where("created_at", "<=", now - SIGN_IN_MS)
      .execute();
    await this.db
      .insertInto("admin_sign_ins")
      .values({ id, admin_id: adminId, created_at: now })
      .execute();
    await this.db
      .updateTable("admins")
      .set({ signed_in_at: now })
      .where("id", "=", adminId)
      .execute();
    return { id, adminId };
  }

  tokenFor({ id, adminId }: SignIn): Promise<string> {
    const issuedAt = Math.floor(this.now() / 1000);
    return new SignJWT({ sid: id })
      .setProtectedHeader({ alg: "HS256" })
      .setAudience(AUDIENCE)
      .setSubject(adminId)
      .setIssuedAt(issuedAt)
      .setExpirationTime(issuedAt + TOKEN_SECONDS)
      .sign(this.key);
  }

  async find(token: string): Promise<SignIn | undefined> {
    const rules = { algorithms: ["HS256"], audience: AUDIENCE, currentDate: new Date(this.now()) };
    const verified = await jwtVerify(token, this.key, rules).catch(() => undefined);
    if (typeof verified?.payload.sid !== "string") return undefined;
    return this.db
      .selectFrom("admin_sign_ins")
      .select(["id", "admin_id as adminId"])
      .where("id", "=", verified.payload.sid)
      .where("created_at", ">", this.now() - SIGN_IN_MS)
      .executeTakeFirst();
  }

  async end({ id }: SignIn): Promise<void> {
    await this.db.deleteFrom("admin_sign_ins").where("id", "=", id).execute();
  }
}
