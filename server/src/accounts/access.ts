import type { Logger } from "pino";
import type { Access, Identity } from "../gateway/access";
import { HttpError } from "../http/errors";
import type { Seat } from "../sessions/directory";
import type { Accounts } from "./accounts";
import type { Entrance, Visitor } from "./entrance";
import type { SignInCookies } from "./sign-in-cookies";
import { DAY } from "./sign-ins";

interface AccessOptions {
  accounts: Accounts;
  entrance: Entrance;
  cookies: SignInCookies;
  refusal: Access["refusal"];
  log: Logger;
}

/** A guest with no cookie can never come back, so there is no point in keeping one for long. */
const COOKIELESS_LIFETIME = DAY;

/** A browser on a poor link attaches often, and need not cost a write each time. */
const PLAYED_AT_PRECISION = 60_000;

function identityOf({ user, signIn }: Visitor): Identity {
  return { userId: user.id, username: user.username, signInId: signIn.id };
}

export function createAccess({ accounts, entrance, cookies, refusal, log }: AccessOptions): Access {
  const { characters } = accounts;

  async function seat(identity: Identity, characterId: string): Promise<Seat | undefined> {
    const row = await characters.owned(identity.userId, characterId);
    if (!row) return undefined;
    const { id, name, played_at: playedAt } = row;
    if (playedAt === null || accounts.now() - playedAt > PLAYED_AT_PRECISION) {
      // A full disk is no reason to keep a player from their game.
      await characters
        .notePlayed(id)
        .catch((err: unknown) => log.warn({ err }, "Could not note a visit"));
    }
    const character = { id, name, class: row.class ?? undefined, race: row.race ?? undefined };
    return { ...identity, character };
  }

  async function guestSeat(address: string): Promise<Seat | string> {
    try {
      const guest = await entrance.guest(address, COOKIELESS_LIFETIME);
      const [character] = await characters.allOf(guest.user.id);
      const found = character && (await seat(identityOf(guest), character.id));
      return found ?? "This guest was deleted.";
    } catch (error) {
      if (error instanceof HttpError) return error.message;
      throw error;
    }
  }

  async function identify(cookieHeader: string | undefined): Promise<Identity | undefined> {
    const visitor = await entrance.visitor(await cookies.readAccess(cookieHeader));
    return visitor && identityOf(visitor);
  }

  return { identify, seat, guestSeat, refusal };
}
