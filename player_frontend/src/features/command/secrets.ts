import { parseLoginLine } from "@maid/shared/protocol";

/** How many lines into a session the player may still be at the login screen. */
const LOGIN_SCREEN_LINES = 10;

const SPELT_OUT = /^\s*(connect|create)\s/i;
const PASSWORD_PROMPT = /(password|passphrase|contraseña)[^.!]{0,20}[:?>]\s*$/i;

/**
 * Whether a line holds a password although the game did not ask for masking. Short forms count only
 * early on, since `con troll king` is later a way to consider a troll.
 */
export function holdsPassword(line: string, linesEntered: number, prompt = ""): boolean {
  if (PASSWORD_PROMPT.test(prompt)) return true;
  if (!parseLoginLine(line)) return false;
  return linesEntered < LOGIN_SCREEN_LINES || SPELT_OUT.test(line);
}
