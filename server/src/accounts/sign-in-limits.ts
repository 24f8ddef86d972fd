import { createHash } from "node:crypto";
import { RateLimiterMemory, type RateLimiterAbstract } from "rate-limiter-flexible";
import { HttpError } from "../http/errors";
import { nameKey } from "../name-key";
import { OutageError } from "../outage";
import { addressKey } from "../addresses";

export type Limiter = Pick<RateLimiterAbstract, "consume" | "reward">;

/** Several nodes pass one that counts in Redis. `duration` is in seconds. */
export type LimiterFactory = (options: {
  keyPrefix: string;
  points: number;
  duration: number;
}) => Limiter;

export interface SignInLimitOptions {
  /** 0 lifts the limits on an address. Those on guessing one account's password stay. */
  maxPerAddress: number;
  createLimiter?: LimiterFactory;
  /** Keeps the counts of admins apart from those of players. */
  realm?: string;
}

const WINDOW_SECONDS = 300;
const GUESSES_AT_NAME_FROM_ADDRESS = 10;
/** High, because whoever reaches it also locks the account's owner out. */
const GUESSES_AT_NAME = 100;
/** An address that may hold more sessions, such as a school's, may also sign in more. */
const TRIES_PER_SESSION = 3;
const MIN_TRIES_FROM_ADDRESS = 30;

async function spend(limiter: Limiter | undefined, key: string): Promise<void> {
  try {
    await limiter?.consume(key);
  } catch (refusal) {
    if (refusal instanceof Error) {
      const message = "Signing in is not possible just now. Try again in a moment.";
      throw new OutageError(message, { cause: refusal });
    }
    const seconds = Math.ceil((refusal as { msBeforeNext: number }).msBeforeNext / 1000);
    const message = `Too many attempts. Try again in ${seconds} seconds.`;
    throw new HttpError(429, "TOO_MANY_ATTEMPTS", message, seconds);
  }
}

export class SignInLimits {
  private readonly byNameAndAddress: Limiter;
  private readonly byName: Limiter;
  private readonly byAddress?: Limiter;
  private readonly newAccounts?: Limiter;

  constructor({ maxPerAddress, createLimiter, realm = "player" }: SignInLimitOptions) {
    const create = createLimiter ?? ((options) => new RateLimiterMemory(options));
    const limiter = (name: string, points: number): Limiter =>
      create({ keyPrefix: `${realm}-${name}`, points, duration: WINDOW_SECONDS });
    this.byNameAndAddress = limiter("name-and-address", GUESSES_AT_NAME_FROM_ADDRESS);
    this.byName = limiter("name", GUESSES_AT_NAME);
    if (maxPerAddress === 0) return;
    const tries = Math.max(MIN_TRIES_FROM_ADDRESS, maxPerAddress * TRIES_PER_SESSION);
    this.byAddress = limiter("address", tries);
    this.newAccounts = limiter("new-account", tries);
  }

  /** Runs `isRight` unless too many guesses have failed. Only a wrong guess counts. */
  async guess(
    username: string,
    address: string,
    isRight: () => Promise<boolean>,
  ): Promise<boolean> {
    // A digest is short, and people do type their password in the name's field.
    const name = createHash("sha256").update(nameKey(username)).digest("base64url");
    const subscriber = addressKey(address);
    const counts = [
      [this.byAddress, subscriber],
      [this.byNameAndAddress, `${name} ${subscriber}`],
      [this.byName, name],
    ] as const;
    // Paid first and refunded, so that guesses sent all at once cannot slip under the limit.
    for (const [limiter, key] of counts) await spend(limiter, key);
    let wrong = false;
    try {
      wrong = !(await isRight());
      return !wrong;
    } finally {
      if (!wrong) await Promise.allSettled(counts.map(([limiter, key]) => limiter?.reward(key)));
    }
  }

  /** Throws when this address has made too many accounts or guests of late. */
  newAccount(address: string): Promise<void> {
    return spend(this.newAccounts, addressKey(address));
  }
}
