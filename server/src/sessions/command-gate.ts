import {
  COMMAND_BURST,
  COMMANDS_PER_SECOND,
  hasControlCharacter,
  MAX_COMMAND_LENGTH,
  type NackReason,
} from "@maid/shared/protocol";
import { TokenBucket } from "./token-bucket";

/** Over twenty seconds of commands at the highest rate, none of which got its `ack` through. */
const REMEMBERED_IDS = 512;

export type Verdict = "run" | "repeat" | { reason: NackReason; retryAfter?: number };

/** Decides whether a command reaches the game: at most once, whole, and not too fast. */
export class CommandGate {
  private readonly bucket = new TokenBucket(COMMAND_BURST, COMMANDS_PER_SECOND);
  /** A ring of fingerprints, which take a tenth of the memory that the ids would. */
  private readonly ran: number[] = [];
  private next = 0;

  admit(id: string, text: string, now: number): Verdict {
    const print = fingerprint(id);
    if (this.ran.includes(print)) return "repeat";
    if (isTooLong(text)) return { reason: "too_long" };
    if (hasControlCharacter(text)) return { reason: "control_character" };
    const retryAfter = this.bucket.take(now);
    if (retryAfter > 0) return { reason: "rate_limited", retryAfter };
    this.ran[this.next] = print;
    this.next = (this.next + 1) % REMEMBERED_IDS;
    return "run";
  }
}

function isTooLong(text: string): boolean {
  return text.length > MAX_COMMAND_LENGTH && Array.from(text).length > MAX_COMMAND_LENGTH;
}

/** 53 bits from two multiplicative hashes: a new id is taken for an old one once in 10^13. */
function fingerprint(id: string): number {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let index = 0; index < id.length; index++) {
    const unit = id.charCodeAt(index);
    low = Math.imul(low ^ unit, 0x85ebca6b);
    low ^= low >>> 13;
    high = Math.imul(high ^ unit, 0xc2b2ae35);
    high ^= high >>> 16;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
