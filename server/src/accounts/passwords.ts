import { randomUUID } from "node:crypto";
import { availableParallelism } from "node:os";
import { MIN_PASSWORD_LENGTH } from "@maid/shared/protocol";
import { hash, verify } from "@node-rs/argon2";
import { HttpError } from "../http/errors";
import { WorkQueue } from "../http/work-queue";

const MAX_PASSWORD_LENGTH = 1024;

/** The library's algorithm is Argon2id. These are the costs that OWASP recommends for it. */
const COSTS = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

// A storm of sign-ins must leave a core for the players, and two of Node's four worker threads for
// files, name look-ups and tokens. A full queue takes some ten seconds to clear.
const hashing = new WorkQueue({ atOnce: availableParallelism() > 2 ? 2 : 1, waiting: 500 });

let decoyHash: Promise<string> | undefined;

/** Throws unless the password may be chosen. */
export function checkNewPassword(password: string): void {
  if ([...password].length >= MIN_PASSWORD_LENGTH && password.length <= MAX_PASSWORD_LENGTH) return;
  const message = `A password needs from ${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters.`;
  throw new HttpError(400, "INVALID_PASSWORD", message);
}

// Keyboards differ in how they spell an accented letter, hence the normal form.
export function hashPassword(password: string): Promise<string> {
  return hashing.run(() => hash(password.normalize("NFKC"), COSTS));
}

/** With no hash it takes as long to say no, so that its time does not tell which names exist. */
export async function verifyPassword(
  passwordHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  const against = passwordHash ?? (await (decoyHash ??= hash(randomUUID(), COSTS)));
  return hashing.run(() => verify(against, password.normalize("NFKC")));
}
