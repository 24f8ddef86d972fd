import * as z from "zod/mini";
import { readStored, writeStored } from "../../lib/storage";

const HISTORY_LIMIT = 500;

const storedSchema = z.object({ version: z.literal(1), lines: z.array(z.string()) });

/** One character's commands, oldest first, kept in this browser. */
export class CommandHistory {
  private readonly key: string;
  private saved: readonly string[];
  /** Entered while the game asked for a password and the player chose to see it. Never stored. */
  private doubtful: readonly string[] = [];

  constructor(characterId: string) {
    this.key = `history.${characterId}`;
    this.saved = readStored(this.key, storedSchema)?.lines ?? [];
  }

  get lines(): readonly string[] {
    return [...this.saved, ...this.doubtful].slice(-HISTORY_LIMIT);
  }

  add(line: string, { doubtful = false } = {}): void {
    if (line.trim() === "" || line === this.lines.at(-1)) return;
    if (doubtful) this.doubtful = [...this.doubtful, line].slice(-HISTORY_LIMIT);
    else this.save([...this.saved, line].slice(-HISTORY_LIMIT));
  }

  forget(lines: readonly string[]): void {
    this.save(this.saved.filter((line) => !lines.includes(line)));
  }

  forgetDoubtful(): void {
    this.doubtful = [];
  }

  clear(): void {
    this.forgetDoubtful();
    this.save([]);
  }

  private save(lines: readonly string[]): void {
    this.saved = lines;
    writeStored(this.key, { version: 1, lines });
  }
}

/** A walk through the lines that start with what was typed, which ends where it began. */
export class HistoryWalk {
  private readonly stops: readonly string[];
  private index = 0;

  constructor(lines: readonly string[], typed: string) {
    const prefix = typed.toLowerCase();
    const matches = lines.filter((line) => line.toLowerCase().startsWith(prefix)).reverse();
    this.stops = [typed, ...matches].filter((line, index, all) => line !== all[index - 1]);
  }

  get isAtStart(): boolean {
    return this.index === 0;
  }

  /** 1 is older and -1 is newer. */
  step(direction: 1 | -1): string {
    this.index = Math.max(0, Math.min(this.index + direction, this.stops.length - 1));
    return this.stops[this.index] ?? "";
  }
}
