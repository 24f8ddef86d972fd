import type {
  CharacterChoice,
  CharacterPreview,
  GameKind,
  TerminalInfo,
  TextChannel,
  TextLink,
} from "@maid/shared/protocol";

/** The game that this server fronts. It knows nothing of WebSockets, numbering or resume. */
export interface Game {
  readonly kind: GameKind;
  describe(): GameDescription;
  /** Someone is about to read `describe`: brings it up to date, if that takes only a moment. */
  survey?(): Promise<void>;
  /**
   * Output may begin before the promise settles.
   * @throws GameUnreachableError with a sentence for the player.
   */
  connect(player: Player, output: GameOutput): Promise<GameLink>;
  /** Tries the game as a player would, for `maid doctor` and the console. */
  diagnose(): Promise<Diagnosis>;
  /** Present when this server runs the game itself, and so keeps its characters. */
  readonly hosted?: HostedGame;
  /** Saves what there is to save, and frees every timer and socket. */
  stop(): Promise<void>;
}

export interface GameDescription {
  name: string;
  description?: string;
  /** The game's own count of players. */
  players?: number;
  classes: CharacterChoice[];
  races: CharacterChoice[];
  /** Packages beyond the standard ones, such as `Quest 1`. */
  packages: string[];
}

export interface HostedGame {
  /** Why no character may bear this name, or undefined when one may. */
  refuseName(name: string): string | undefined;
  preview(characterId: string): Promise<CharacterPreview | undefined>;
  /** Deletes what was saved of a character. */
  forget(characterId: string): Promise<void>;
  isMuted(characterId: string): Promise<boolean>;
  setMuted(characterId: string, muted: boolean): Promise<void>;
  /** Loads the pack again under the players' feet. With any faults, it changes nothing. */
  reload(): Promise<{ faults: string[] }>;
}

/** For a client that does not say. */
export const USUAL_TERMINAL: TerminalInfo = { cols: 80, rows: 24 };

export interface Player {
  characterId: string;
  name: string;
  class?: string;
  race?: string;
  /** The browser's address, so that the game's own bans work. */
  address: string;
  /** Absent when the browser has yet to describe it, and may be about to. */
  terminal?: TerminalInfo;
}

/** One player's connection to a game. */
export interface GameLink {
  /**
   * Runs a command, which holds no control character. The game first closes any open line, then
   * calls `acknowledge` before it returns and before any reply, with the command as the terminal
   * should show it, or with undefined for a masked one.
   */
  send(line: string, acknowledge: (echo: string | undefined) => void): void;
  /** Whole words that could end the last word of `partial`, which is the input up to the caret. */
  complete(partial: string): readonly string[];
  /** A package from the browser that the session does not handle itself. */
  sendPackage(name: string, data: unknown): void;
  /** Sends these packages afresh where the game can, and returns the names that it sent. */
  refresh(names: readonly string[]): readonly string[];
  setTerminal(terminal: TerminalInfo): void;
  /** Whether a browser is attached. */
  setPresent(present: boolean): void;
  /** Stops or restarts reading from the game, while a browser catches up. */
  setPaused(paused: boolean): void;
  details(): LinkDetails;
  /** Hangs up. No output follows, not even `end`. */
  close(): void;
}

/** What an admin may know of a link: never what was typed. */
export interface LinkDetails {
  options: string[];
  dialect?: string;
  charset?: string;
}

/** Where a game sends what one player should see. */
export interface GameOutput {
  /** Whole lines joined by `\n`, with no control character but tab and SGR, and colour of their own. */
  text(text: string, channel?: TextChannel, links?: TextLink[]): void;
  /** Replaces the prompt. Empty text clears it. */
  prompt(text: string): void;
  /** A package in our shape, or an unknown one as it came. `json` spares serialising the data again. */
  gmcp(name: string, data: unknown, json?: string): void;
  /** The game has hung up, for a reason that the player is shown. */
  end(reason: string): void;
}

export interface Diagnosis {
  playable: boolean;
  findings: Finding[];
}

export interface Finding {
  level: "good" | "note" | "fault";
  topic: string;
  text: string;
}

export class GameUnreachableError extends Error {}
