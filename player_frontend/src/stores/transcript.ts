import type { TextLink } from "@maid/shared/protocol";
import type { Arrival } from "../connection/message-bus";
import { Signal } from "../lib/signal";
import type { Teardown } from "../lib/teardown";

/** `echo` is the player's own command. `info`, `warning` and `error` are the server's or the page's. */
export type LineKind = "game" | "echo" | "info" | "warning" | "error";

export interface Line extends Arrival {
  /** Rises with each line. A gagged line leaves a hole. */
  id: number;
  kind: LineKind;
  /** `main`, `combat`, `chat` or `prompt`. */
  channel: string;
  /** Without SGR. */
  text: string;
  /** With SGR that depends on no other line, but may be left open. `parseSgr` gives its spans. */
  styled: string;
  /** With offsets into `text`. */
  links?: readonly TextLink[];
  /** The start of `text` that was already shown as a prompt, and so spoken and matched. */
  previewed?: string;
}

export type NewLine = Omit<Line, "id">;

/**
 * Sees each line before the transcript takes it, and commits it, a changed copy, or nothing. It may
 * commit later, but in order.
 */
export type LineProcessor = (lines: Line[], commit: (lines: readonly Line[]) => void) => void;

/** Lines by their place, from 0 for the oldest. Their ids rise. */
export interface LineList {
  readonly length: number;
  at(index: number): Line | undefined;
}

/** The place of the line with this id or, if that is gone, of the next one. */
export function indexOfLine(list: LineList, id: number): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((list.at(middle)?.id ?? id) < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

// A line may be 64 KiB long, so a count of lines alone would not bound the memory.
const CHARACTERS_PER_LINE = 400;
const LEAST_CHARACTER_BUDGET = 4_000_000;

/** The one bounded list of lines, which the terminal, speech, search, logs and triggers all read. */
export class Transcript implements LineList {
  readonly appended = new Signal<[lines: readonly Line[]]>();
  readonly cleared = new Signal<[]>();
  private kept: Line[] = [];
  /** The lines of `kept` before this one have been dropped. */
  private start = 0;
  private characters = 0;
  private nextId = 1;
  private firstValidId = 1;
  private processor: LineProcessor | undefined;

  constructor(private limit: number) {}

  get length(): number {
    return this.kept.length - this.start;
  }

  at(index: number): Line | undefined {
    return index < 0 ? undefined : this.kept[this.start + index];
  }

  /** A copy of the latest lines, oldest first. */
  lines(count: number = this.length): Line[] {
    return this.kept.slice(Math.max(this.start, this.kept.length - count));
  }

  setLimit(limit: number): void {
    this.limit = limit;
    this.trim();
  }

  append(newLines: NewLine[]): void {
    const lines = newLines.map((line) => Object.assign(line, { id: this.nextId++ }));
    if (this.processor) this.processor(lines, this.commit);
    else this.commit(lines);
  }

  clear(): void {
    this.kept = [];
    this.start = 0;
    this.characters = 0;
    this.firstValidId = this.nextId;
    this.cleared.emit();
  }

  setProcessor(processor: LineProcessor): Teardown {
    this.processor = processor;
    return () => {
      if (this.processor === processor) this.processor = undefined;
    };
  }

  private readonly commit = (processed: readonly Line[]): void => {
    // A processor that answers late may bring lines from before a clear.
    const lines = processed.filter((line) => line.id >= this.firstValidId);
    if (lines.length === 0) return;
    for (const line of lines) {
      this.kept.push(line);
      this.characters += line.styled.length;
    }
    this.trim();
    this.appended.emit(lines);
  };

  private trim(): void {
    const budget = Math.max(LEAST_CHARACTER_BUDGET, this.limit * CHARACTERS_PER_LINE);
    const charactersBefore = this.characters;
    while (this.length > this.limit || this.characters > budget) {
      this.characters -= this.kept[this.start++]?.styled.length ?? 0;
    }
    // Letting go in steps spares a flood one copy of the list for each line.
    if (this.start > this.length / 10 || charactersBefore > budget) {
      this.kept = this.lines();
      this.start = 0;
    }
  }
}
