import { randomInt } from "node:crypto";

// No letter or digit that is taken for another, as the password may be read out or copied by hand.
const ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789";

/** Such as `kq7m-x2hd-w9ca-t4ne`: 79 bits. */
export function generatePassword(): string {
  const group = (): string =>
    Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
  return Array.from({ length: 4 }, group).join("-");
}
