import { randomUUID } from "node:crypto";
import { GUEST_DAYS } from "@maid/shared/protocol";
import type { Database, Tables } from "../storage/database";
import type { Stamp } from "./tokens";
import type { UserRow } from "./users";

export type SignInRow = Tables["sign_ins"];

export const DAY = 86_400_000;
const ACCOUNT_DAYS = 7;

/** Two tabs may send the same refresh token this far apart. */
export const REFRESH_GRACE = 10_000;

/** How long a sign-in lasts from its latest refresh. */
export function lifetimeOf(user: UserRow): number {
  return (user.guest ? GUEST_DAYS : ACCOUNT_DAYS) * DAY;
}

export type RefreshVerdict = "rotate" | "repeat" | "theft";

/**
 * A token that was already exchanged is in two hands, unless another tab has only just sent it, or
 * the browser is repeating an attempt whose answer it never got.
 */
export function judgeRefresh(
  signIn: Pick<SignInRow, "generation" | "rotated_at" | "rotated_by">,
  offered: { generation: number; attempt?: string },
  now: number,
): RefreshVerdict {
  // A token is ahead of its row when the database was restored from a backup.
  if (offered.generation >= signIn.generation) return "rotate";
  const isRepeat =
    now - signIn.rotated_at <= REFRESH_GRACE || offered.attempt === signIn.rotated_by;
  return offered.generation === signIn.generation - 1 && isRepeat ? "repeat" : "theft";
}

export class SignIns {
  constructor(
    private readonly db: Database,
    private readonly now: () => number,
  ) {}

  async open(user: UserRow, remembered: boolean, lifetime = lifetimeOf(user)): Promise<SignInRow> {
    const now = this.now();
    const signIn = {
      id: randomUUID(),
      user_id: user.id,
      generation: 0,
      rotated_at: now,
      rotated_by: null,
      remembered: Number(remembered),
      created_at: now,
      expires_at: now + lifetime,
    };
    await this.db.insertInto("sign_ins").values(signIn).execute();
    return signIn;
  }

  /** Undefined once it has been closed or has expired. */
  standing(id: string): Promise<SignInRow | undefined> {
    return this.db
      .selectFrom("sign_ins")
      .selectAll()
      .where("id", "=", id)
      .where("expires_at", ">", this.now())
      .executeTakeFirst();
  }

  ofUser(userId: string): Promise<SignInRow[]> {
    return this.db.selectFrom("sign_ins").selectAll().where("user_id", "=", userId).execute();
  }

  /** Of two requests that rotate from the same token, one does it and both get its result. */
  async rotate(
    from: Stamp,
    user: UserRow,
    fields: Partial<Pick<SignInRow, "rotated_by" | "remembered">>,
  ): Promise<SignInRow | undefined> {
    const now = this.now();
    await this.db
      .updateTable("sign_ins")
      .set({
        generation: from.generation + 1,
        rotated_at: now,
        rotated_by: null,
        expires_at: now + lifetimeOf(user),
        ...fields,
      })
      .where("id", "=", from.id)
      .where("generation", "<=", from.generation)
      .execute();
    return this.standing(from.id);
  }

  async close(id: string): Promise<void> {
    await this.db.deleteFrom("sign_ins").where("id", "=", id).execute();
  }
}
