interface Entry {
  literal: string;
  owner: number;
}

const GRAM = 4;
const BUCKETS = 1 << 15;

/** Each character moves four bits up, so that only the last four are in the hash. */
function roll(hash: number, code: number): number {
  return ((hash << 4) ^ code) & (BUCKETS - 1);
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
    const entry = { owner, literal: text.toUpperCase() };
    let best: number | undefined;
    for (let at = 0, hash = 0; at < entry.literal.length; at++) {
      hash = roll(hash, entry.literal.charCodeAt(at));
      if (at >= GRAM - 1 && (best === undefined || this.load(hash) <= this.load(best))) best = hash;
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
    let tried: Set<number> | undefined;
    const owners: number[] = [];
    const check = (entries: readonly Entry[] = []): void => {
      for (const { owner, literal } of entries) if (text.includes(literal)) owners.push(owner);
    };
    check(this.short);
    for (let at = 0, hash = 0; at < text.length; at++) {
      hash = roll(hash, text.charCodeAt(at));
      if (this.filled[hash] === 0 || tried?.has(hash)) continue;
      (tried ??= new Set()).add(hash);
      check(this.buckets.get(hash));
    }
    return owners.length < 2 ? owners : [...new Set(owners)].sort((a, b) => a - b);
  }

  private load(hash: number): number {
    return this.buckets.get(hash)?.length ?? 0;
  }
}
