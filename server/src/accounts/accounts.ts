import type { Logger } from "pino";
import type { Game } from "../games/game";
import type { Ending, SessionDirectory } from "../sessions/directory";
import type { Database } from "../storage/database";
import { Characters } from "./characters";
import { checkNewPassword, hashPassword } from "./passwords";
import { SignIns } from "./sign-ins";
import { Users } from "./users";

export interface AccountsOptions {
  db: Database;
  game: Game;
  directory: SessionDirectory;
  log: Logger;
  now?: () => number;
}

const SIGNED_OUT: Ending = { cause: "signedOut", text: "You have been signed out." };

/** The players' records, and the changes to them that must also reach live sessions and the game. */
export class Accounts {
  readonly users: Users;
  readonly signIns: SignIns;
  readonly characters: Characters;
  readonly now: () => number;

  constructor(private readonly options: AccountsOptions) {
    const { db, game, now = Date.now } = options;
    this.now = now;
    this.users = new Users(db, now);
    this.signIns = new SignIns(db, now);
    this.characters = new Characters(db, game, now);
  }

  async signOut(signInId: string): Promise<void> {
    await this.signIns.close(signInId);
    await this.options.directory.end({ signInId }, SIGNED_OUT);
  }

  async signOutEverywhere(userId: string, exceptSignInId?: string): Promise<void> {
    for (const { id } of await this.signIns.ofUser(userId)) {
      if (id !== exceptSignInId) await this.signOut(id);
    }
    // A long session can outlive the record of the sign-in that started it.
    if (!exceptSignInId) await this.options.directory.end({ userId }, SIGNED_OUT);
  }

  /** Whoever knew the old password is signed out. */
  async setPassword(userId: string, password: string, exceptSignInId?: string): Promise<void> {
    checkNewPassword(password);
    await this.users.update(userId, { password_hash: await hashPassword(password) });
    await this.signOutEverywhere(userId, exceptSignInId);
    this.options.log.info({ userId }, "Changed an account's password");
  }

  async deleteCharacter(characterId: string): Promise<void> {
    const { directory, game } = this.options;
    // The record goes first, so that no new session starts and saves what is being forgotten.
    await this.characters.remove(characterId);
    await directory.end({ characterId }, { cause: "deleted", text: "This character was deleted." });
    await game.hosted?.forget(characterId);
  }

  async deleteUser(userId: string): Promise<void> {
    const { directory, game, log } = this.options;
    const characters = await this.characters.allOf(userId);
    await this.users.remove(userId);
    await directory.end({ userId }, { cause: "deleted", text: "This account was deleted." });
    for (const { id } of characters) await game.hosted?.forget(id);
    log.info({ userId }, "Deleted an account");
  }
}
