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

/** The one bounded list of lines, which the terminal, speech, search, logs and triggers all read. */
export class Transcript {
  readonly appended = new Signal<[lines: readonly Line[]]>();
  readonly cleared = new Signal<[]>();
  private kept: Line[] = [];
  private nextId = 1;
  private firstValidId = 1;
  private processor: LineProcessor | undefined;

  constructor(public limit: number) {}

  /** A copy of the latest lines, oldest first. */
  lines(count: number = this.limit): Line[] {
    return this.kept.slice(Math.max(0, this.kept.length - Math.min(count, this.limit)));
  }

  append(newLines: NewLine[]): void {
    const lines = newLines.map((line) => Object.assign(line, { id: this.nextId++ }));
    if (this.processor) this.processor(lines, this.commit);
    else this.commit(lines);
  }

  clear(): void {
    this.kept = [];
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
    for (const line of lines) this.kept.push(line);
    // Trimming in steps spares a flood one copy of the list for each line.
    if (this.kept.length > this.limit * 1.1) this.kept = this.lines();
    this.appended.emit(lines);
  };
}
