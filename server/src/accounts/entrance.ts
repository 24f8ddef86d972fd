import { setImmediate as yieldToPlayers } from "node:timers/promises";
import type { Credentials } from "@maid/shared/protocol";
import type { Logger } from "pino";
import type { Access } from "../gateway/access";
import { HttpError } from "../http/errors";
import { WorkQueue } from "../http/work-queue";
import type { SessionDirectory } from "../sessions/directory";
import type { Accounts } from "./accounts";
import { refuseUsername, tidyName } from "./names";
import { checkNewPassword, hashPassword, verifyPassword } from "./passwords";
import type { SignInLimits } from "./sign-in-limits";
import { judgeRefresh, type SignInRow } from "./sign-ins";
import type { Stamp } from "./tokens";
import { usernameTaken, type UserRow } from "./users";

/** A user, as one browser is signed in. */
export interface Visitor {
  user: UserRow;
  signIn: SignInRow;
}

export interface EntranceOptions {
  accounts: Accounts;
  directory: Pick<SessionDirectory, "rename">;
  limits: SignInLimits;
  refusal: Access["refusal"];
  guests: boolean;
  registration: boolean;
  log: Logger;
}

export function notSignedIn(): HttpError {
  return new HttpError(401, "NOT_SIGNED_IN", "You are not signed in.");
}

/** The ways to become signed in and stay so, with the bans and limits on each. */
export class Entrance {
  private readonly accounts: Accounts;
  // SQLite writes on the main thread, so a crowd let in all at once would stall every game.
  private readonly newGuests = new WorkQueue({ atOnce: 2, waiting: 10_000 });

  constructor(private readonly options: EntranceOptions) {
    this.accounts = options.accounts;
  }

  async visitor(signInId: string | undefined): Promise<Visitor | undefined> {
    const signIn = signInId ? await this.accounts.signIns.standing(signInId) : undefined;
    const user = signIn && (await this.accounts.users.byId(signIn.user_id));
    return user && { user, signIn };
  }

  async guest(address: string, lifetime?: number): Promise<Visitor> {
    if (!this.options.guests) {
      throw new HttpError(403, "GUESTS_DISABLED", "This game does not let guests in.");
    }
    await this.refuseBanned(undefined, address);
    await this.options.limits.newAccount(address);
    return this.newGuests.run(async () => {
      await yieldToPlayers();
      const user = await this.accounts.users.addGuest();
      await this.accounts.characters.invent(user.id);
      return { user, signIn: await this.accounts.signIns.open(user, true, lifetime) };
    });
  }

  async register(credentials: Credentials, address: string, guest?: Visitor): Promise<Visitor> {
    if (!this.options.registration) {
      throw new HttpError(403, "REGISTRATION_DISABLED", "This game takes no new accounts.");
    }
    const { password, rememberMe = false } = credentials;
    const username = tidyName(credentials.username);
    const fault = refuseUsername(username);
    if (fault) throw new HttpError(400, "INVALID_USERNAME", fault);
    checkNewPassword(password);
    await this.refuseBanned(guest?.user.id, address);
    await this.options.limits.newAccount(address);
    if (await this.accounts.users.byName(username)) throw usernameTaken(username);
    const proof = { password_hash: await hashPassword(password) };
    const user = await this.accounts.users.addAccount(username, proof, guest?.user);
    return this.admit(user, address, rememberMe, guest);
  }

  async login({ username, password, rememberMe }: Credentials, address: string): Promise<Visitor> {
    await this.refuseBanned(undefined, address);
    const user = await this.accounts.users.byName(username);
    const isRight = await this.options.limits.guess(username, address, () =>
      verifyPassword(user?.password_hash, password),
    );
    if (!user || !isRight) {
      this.options.log.info({ address, userId: user?.id }, "Refused a sign-in");
      throw new HttpError(401, "INVALID_CREDENTIALS", "The username or the password is wrong.");
    }
    return this.admit(user, address, rememberMe ?? false);
  }

  /** Signs in one who has proved who they are. A former guest keeps their sign-in, and so their game. */
  async admit(user: UserRow, address: string, remember: boolean, was?: Visitor): Promise<Visitor> {
    const { signIns, users, now } = this.accounts;
    await this.refuseBanned(user.id, address);
    const kept =
      was?.user.id === user.id
        ? await signIns.rotate(was.signIn, user, { remembered: Number(remember) })
        : undefined;
    if (kept) await this.options.directory.rename(user.id, user.username);
    const signIn = kept ?? (await signIns.open(user, remember));
    await users.update(user.id, { seen_at: now() });
    this.options.log.info({ address, userId: user.id }, "Signed in");
    return { user, signIn };
  }

  /** Undefined when the sign-in is over. A ban is not asked about: the game tells of it, with its reason. */
  async refresh(offered: Stamp, attempt?: string): Promise<Visitor | undefined> {
    const { signIns, users, now } = this.accounts;
    const visitor = await this.visitor(offered.id);
    if (!visitor) return undefined;
    const { user } = visitor;
    switch (judgeRefresh(visitor.signIn, { ...offered, attempt }, now())) {
      case "repeat":
        return visitor;
      case "theft":
        this.options.log.warn({ userId: user.id }, "A refresh token came twice: ended its sign-in");
        await this.accounts.signOut(offered.id);
        return undefined;
      case "rotate": {
        await users.update(user.id, { seen_at: now() });
        const signIn = await signIns.rotate(offered, user, { rotated_by: attempt ?? null });
        return signIn && { user, signIn };
      }
    }
  }

  /** For a change that a passer-by at an open browser must not be able to make. */
  async confirmPassword(user: UserRow, password: string, address: string): Promise<void> {
    const isRight = await this.options.limits.guess(user.username, address, () =>
      verifyPassword(user.password_hash, password),
    );
    // Not 401, which a client would take for an expired token.
    if (!isRight) throw new HttpError(403, "WRONG_PASSWORD", "That is not your password.");
  }

  async refuseBanned(userId: string | undefined, address: string): Promise<void> {
    const refusal = await this.options.refusal(userId, address);
    if (refusal?.kind === "banned") throw new HttpError(403, "BANNED", refusal.text);
  }
}
