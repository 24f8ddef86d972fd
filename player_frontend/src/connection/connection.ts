import type { TerminalInfo } from "@maid/shared/protocol";

/** What features may ask of the link to the game. Its state is in the connection store. */
export interface Connection {
  /**
   * Sends one command as it is, with no alias applied: paced, and queued while the link is down.
   * Masked text is never queued or shown. False when it failed at once; the store says why.
   */
  send(text: string, options?: { masked?: boolean }): boolean;
  /** Sends the commands that were held after a long break. */
  sendHeld(): void;
  /** Drops every command that has not been sent. */
  discardUnsent(): void;
  /** Takes a failed command, or one of unknown fate, off the list. */
  dismiss(id: string): void;
  /** The game's words for the last word of `partial`; none if it has not answered in two seconds. */
  complete(partial: string): Promise<string[]>;
  /** Dropped while the link is down. */
  sendPackage(name: string, data?: unknown): void;
  /** Asks for a further package or family, such as `Weather`, from now on. `*` is all of them. */
  subscribe(name: string): void;
  setTerminal(change: Partial<TerminalInfo>): void;
  /** Tries at once: during a wait, after a stop, or to take the game back from another device. */
  connectNow(): void;
  /** Ends the session. */
  quit(): void;
}
