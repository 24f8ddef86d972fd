import { randomUUID } from "node:crypto";

/** `randomUUID` joins some twenty pieces, and a string that is kept would keep them all. */
export function newToken(): string {
  return Buffer.from(randomUUID(), "latin1").toString("latin1");
}

/**
 * Shows that a browser is the one that last played a session. A token is no credential: the cookie
 * has already proved who the user is.
 */
export class ResumeTokens {
  private announced = "";
  private fromHello: string | undefined;

  accepts(token: string | undefined): boolean {
    return Boolean(token) && (token === this.announced || token === this.fromHello);
  }

  /**
   * Returns the token for `sync_start`. It stays the same for the same browser, whose link may
   * drop again before it hears of a new one.
   */
  attach(presented: string | undefined, fromHello: string | undefined): string {
    if (!this.accepts(presented)) this.announced = newToken();
    this.fromHello = fromHello;
    return this.announced;
  }
}
