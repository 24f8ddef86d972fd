import {
  ADMIN_PAGE_SIZE,
  type AdminAccountsResponse,
  type AdminSearch,
} from "@maid/shared/protocol";
import type { HostedGame } from "../games/game";
import type { Database } from "../storage/database";
import type { BanList } from "./bans/ban-list";
import { contains } from "./search";

/** Accounts whose own name, or a character's, holds the words. The latest visitor comes first. */
export async function searchAccounts(
  { db, bans, hosted }: { db: Database; bans: BanList; hosted: HostedGame | undefined },
  { q, offset, limit = ADMIN_PAGE_SIZE }: AdminSearch,
): Promise<AdminAccountsResponse> {
  const owners = db.selectFrom("characters").select("user_id").where(contains("name_key", q));
  const matching = db
    .selectFrom("users")
    .where((where) => where.or([contains("username_key", q), where("id", "in", owners)]));
  const { total } = await matching
    .select(({ fn }) => fn.countAll().as("total"))
    .executeTakeFirstOrThrow();
  const users = await matching
    .select(["id", "username", "guest", "password_hash", "created_at", "seen_at"])
    .orderBy("seen_at", "desc")
    .orderBy("id")
    .limit(limit)
    .offset(offset)
    .execute();
  if (users.length === 0) return { accounts: [], total: Number(total) };

  const ids = users.map((user) => user.id);
  const rows = await db
    .selectFrom("characters")
    .select(["id", "user_id as userId", "name", "played_at as lastPlayedAt"])
    .where("user_id", "in", ids)
    .orderBy("created_at")
    .execute();
  const characters = await Promise.all(
    rows.map(async (row) => ({ ...row, muted: (await hosted?.isMuted(row.id)) ?? false })),
  );
  const banned = new Set((await bans.list()).map((ban) => ban.target));
  const accounts = users.map((user) => ({
    id: user.id,
    username: user.username,
    guest: user.guest === 1,
    hasPassword: user.password_hash !== null,
    banned: banned.has(user.id),
    createdAt: user.created_at,
    lastSeenAt: user.seen_at,
    characters: characters.filter((character) => character.userId === user.id),
  }));
  return { accounts, total: Number(total) };
}
