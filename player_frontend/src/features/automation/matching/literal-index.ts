interface Entry {
  literal: string;
  owner: number;
  /** The place in the literal of the last of the four characters that it is filed under. */
  filedAt: number;
}

const GRAM = 4;
const BUCKETS = 1 << 15;

/** Each character moves four bits up, so that only the last four are in the hash. */
function roll(hash: number, code: number): number {
  return ((hash << 4) ^ code) & (BUCKETS - 1);
}

/** From the end, since the literals of one bucket often start alike. */
function holdsAt(text: string, literal: string, start: number): boolean {
  if (start < 0 || start + literal.length > text.length) return false;
  let at = literal.length - 1;
  while (at >= 0 && literal.charCodeAt(at) === text.charCodeAt(start + at)) at--;
  return at < 0;
}

/**
 * Tells which patterns could match a line, in one pass over it however many there are. Each literal
 * is filed under one run of four of its characters. Letter case is ignored.
 */
export class LiteralIndex {
  private readonly filled = new Uint8Array(BUCKETS);
  private readonly buckets = new Map<number, Entry[]>();
  private readonly short: Entry[] = [];

  add(owner: number, text: string): void {
    const entry = { owner, literal: text.toUpperCase(), filedAt: 0 };
    let best: number | undefined;
    for (let at = 0, hash = 0; at < entry.literal.length; at++) {
      hash = roll(hash, entry.literal.charCodeAt(at));
      if (at < GRAM - 1 || (best !== undefined && this.load(hash) > this.load(best))) continue;
      best = hash;
      entry.filedAt = at;
    }
    if (best === undefined) {
      this.short.push(entry);
    } else {
      this.filled[best] = 1;
      this.buckets.set(best, [...(this.buckets.get(best) ?? []), entry]);
    }
  }

  /** In rising order. */
  candidates(line: string): number[] {
    const text = line.toUpperCase();
    const owners: number[] = [];
    for (const { owner, literal } of this.short) if (text.includes(literal)) owners.push(owner);
    for (let at = 0, hash = 0; at < text.length; at++) {
      hash = roll(hash, text.charCodeAt(at));
      if (this.filled[hash] === 0) continue;
      for (const { owner, literal, filedAt } of this.buckets.get(hash) ?? []) {
        if (holdsAt(text, literal, at - filedAt)) owners.push(owner);
      }
    }
    return owners.length < 2 ? owners : [...new Set(owners)].sort((a, b) => a - b);
  }

  private load(hash: number): number {
    return this.buckets.get(hash)?.length ?? 0;
  }
}
