import { randomInt } from "node:crypto";
import { nameKey } from "../name-key";

export const GUEST_PREFIX = "guest-";

const USERNAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.@+-]{1,63}$/u;
const CHARACTER_NAME = /^[^\p{C}\p{Zl}\p{Zp}]{1,32}$/u;

/** Some of these count as letters or marks, and would let one name pass for another. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

export function tidyName(name: string): string {
  return name.normalize("NFC").trim();
}

/** Why no account may bear this name, or undefined when one may. */
export function refuseUsername(name: string): string | undefined {
  if (!USERNAME.test(name) || INVISIBLE.test(name)) {
    return "A username has 2 to 64 letters and digits. After the first it may also have _ . - + and @.";
  }
  const isReserved = nameKey(name).startsWith(GUEST_PREFIX);
  return isReserved ? `Names that start with "${GUEST_PREFIX}" are kept for guests.` : undefined;
}

export function refuseCharacterName(name: string): string | undefined {
  return CHARACTER_NAME.test(name) ? undefined : "A name has 1 to 32 characters, all visible.";
}

const OPENINGS =
  "Al Bel Bran Cal Cor Dar El Fen Gal Hal Is Jor Kel Lor Mar Nor Or Per Ros Sel Tal Tor Val Wen".split(
    " ",
  );
const MIDDLES = "a e i o ari eli ova ira eno ali".split(" ");
const ENDINGS = "dan len mir ra ric na wyn th la ren vin ss dor lin mon ya".split(" ");

function pick(parts: string[]): string {
  return parts[randomInt(parts.length)] ?? "";
}

/** A name that can be said aloud and typed. Later attempts are longer, as short ones run out. */
export function inventName(attempt: number): string {
  const links = Array.from(
    { length: Math.min(2, Math.floor(attempt / 4)) },
    () => pick(["a", "e", "i", "o"]) + pick([..."dlmnrstv"]),
  );
  return pick(OPENINGS) + links.join("") + pick(MIDDLES) + pick(ENDINGS);
}
