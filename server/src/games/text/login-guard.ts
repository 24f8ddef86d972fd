import { parseLoginLine, PASSWORD_STARS } from "@maid/shared/protocol";
import type { Line } from "./line";

/** Later than this, `create iron sword` is more likely a craft than a login. */
const EARLY_COMMANDS = 20;
/** A game may repeat the password after a confirmation or two, and a failed login is tried again. */
const ANSWER_COMMANDS = 5;
const LATEST_COMMAND = 40;
/** A shorter password is starred only as a whole word, or it would riddle the text. */
const DISTINCT_LENGTH = 6;

/** Stars the password of `connect NAME PASSWORD` in its echo, and where the game repeats it. */
export class LoginGuard {
  private commands = 0;
  private earlyUntil = EARLY_COMMANDS;
  /** Commands that follow one another with no word from the game count as one. */
  private exchangesLeft = 0;
  private gameHasSpoken = false;
  private passwords: string[] | undefined;
  private pattern: RegExp | undefined;

  /** The command as the terminal may show it. */
  echo(command: string): string {
    const login = ++this.commands <= this.earlyUntil ? parseLoginLine(command) : undefined;
    if (login) this.remember(login.password);
    else if (this.gameHasSpoken && --this.exchangesLeft === 0) this.forget();
    this.gameHasSpoken = false;
    return login?.starred ?? command;
  }

  star(line: Line): void {
    const { pattern } = this;
    if (!pattern) return;
    this.gameHasSpoken = true;
    line.replace(pattern, PASSWORD_STARS);
    line.links = line.links?.filter(
      (link) => `${link.command} ${link.url} ${link.hint}`.search(pattern) === -1,
    );
  }

  /** An unfinished line may stop in the middle of the password. */
  starUnfinished(line: Line): void {
    this.star(line);
    for (const password of this.passwords ?? []) {
      for (let length = password.length - 1; length >= 3; length--) {
        const start = password.slice(0, length);
        if (!line.plain.endsWith(start)) continue;
        line.replace(new RegExp(`${escapeRegExp(start)}$`, "g"), PASSWORD_STARS);
        return;
      }
    }
  }

  private remember(password: string): void {
    const unquoted = password.replace(/^"(.+)"$/, "$1");
    this.passwords = [unquoted, ...(this.passwords ?? [])].slice(0, ANSWER_COMMANDS);
    const longestFirst = this.passwords.toSorted((a, b) => b.length - a.length);
    this.pattern = new RegExp(longestFirst.map(toPattern).join("|"), "gu");
    this.exchangesLeft = ANSWER_COMMANDS;
    const retriesUntil = this.commands + ANSWER_COMMANDS;
    this.earlyUntil = Math.min(Math.max(this.earlyUntil, retriesUntil), LATEST_COMMAND);
  }

  private forget(): void {
    this.passwords = this.pattern = undefined;
  }
}

function toPattern(password: string): string {
  const literal = escapeRegExp(password);
  if (password.length >= DISTINCT_LENGTH) return literal;
  return `(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`;
}

function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}
