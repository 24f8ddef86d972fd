import { randomInt } from "node:crypto";
import { HttpError } from "../../http/errors";
import { refuseUsername, tidyName } from "../names";
import type { UserRow, Users } from "../users";
import type { ExternalIdentity } from "./provider";

const ATTEMPTS = 5;
const STEM_LENGTH = 48;

/**
 * The account of one who came by single sign-on, made on their first visit. It is never matched to
 * an account by its name: whoever could pick that name at the provider would get the account.
 */
export async function externalUser(
  users: Users,
  identity: ExternalIdentity,
  guest?: UserRow,
): Promise<UserRow> {
  const wish = tidyName(identity.suggestedName ?? "")
    .replaceAll(" ", "_")
    .slice(0, STEM_LENGTH);
  const stem = refuseUsername(wish) || refuseUsername(`${wish}-0`) ? "player" : wish;
  for (let attempt = 1; ; attempt++) {
    const known = await users.byExternalId(identity.id);
    if (known) return known;
    const username = attempt === 1 ? stem : `${stem}-${randomInt(10 ** (attempt + 1))}`;
    try {
      return await users.addAccount(username, { external_id: identity.id }, guest);
    } catch (error) {
      if (!(error instanceof HttpError) || attempt === ATTEMPTS) throw error;
    }
  }
}
