import type { Logger } from "pino";
import type { Access, Identity } from "../gateway/access";
import { HttpError } from "../http/errors";
import type { Seat } from "../sessions/directory";
import type { Accounts } from "./accounts";
import type { Entrance, Visitor } from "./entrance";
import type { CharacterRow } from "./characters";
import { LastKnown } from "./last-known";
import type { SignInCookies } from "./sign-in-cookies";
import { DAY } from "./sign-ins";

interface AccessOptions {
  accounts: Accounts;
  entrance: Entrance;
  cookies: SignInCookies;
  refusal: Access["refusal"];
  /** How many players to remember for a time when the database is away. */
  remembered: number;
  log: Logger;
}

/** A guest with no cookie can never come back, so there is no point in keeping one for long. */
const COOKIELESS_LIFETIME = DAY;

/** A browser on a poor link attaches often, and need not cost a write each time. */
const PLAYED_AT_PRECISION = 60_000;

function identityOf({ user, signIn }: Visitor): Identity {
  return { userId: user.id, username: user.username, signInId: signIn.id };
}

export function createAccess(options: AccessOptions): Access {
  const { accounts, entrance, cookies, refusal, remembered, log } = options;
  const { characters } = accounts;
  const identities = new LastKnown<Identity>(remembered);
  const owners = new LastKnown<CharacterRow>(remembered);

  async function seat(identity: Identity, characterId: string): Promise<Seat | undefined> {
    const row = await owners.ask(`${identity.userId} ${characterId}`, () =>
      characters.owned(identity.userId, characterId),
    );
    if (!row) return undefined;
    const { id, name, played_at: playedAt } = row;
    if (playedAt === null || accounts.now() - playedAt > PLAYED_AT_PRECISION) {
      // Not awaited: a slow or full disk is no reason to keep a player from their game.
      characters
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
    const signInId = await cookies.readAccess(cookieHeader);
    if (!signInId) return undefined;
    return identities.ask(signInId, async () => {
      const visitor = await entrance.visitor(signInId);
      return visitor && identityOf(visitor);
    });
  }

  return { identify, seat, guestSeat, refusal };
}
