import type { TextLink } from "@maid/shared/protocol";
import type { TextSink } from "./escape-scanner";
import { Line } from "./line";
import { RESET, Style } from "./style";

/** Counts UTF-8 text, SGR and links alike, so that any one line fits a message. */
export const MAX_LINE_BYTES = 64 * 1024;

/** Past this, a run of sequences with no text between them is replaced by its outcome. */
const MAX_SEQUENCE_RUN = 256;

export type LinkTarget = Omit<TextLink, "start" | "end">;

export interface LineConsumer {
  /** `bytes` is about what the line weighs in a message. */
  takeLine(line: Line, bytes: number): void;
}

/** Gathers text into lines that carry their own colour, whatever the game's line ends. */
export class LineBuilder implements TextSink {
  readonly style = new Style();
  /** The unfinished line. */
  readonly line = new Line();
  /** Whether GA or EOR has called the unfinished line a prompt. */
  marked = false;
  /** Set by markup that says what the text is, such as a fight. */
  channel: Line["channel"] | undefined;
  private bytes = 0;
  /** The CRs since text last came, if one of them ended a line that an LF may yet claim. */
  private returns = 0;
  private skipLineEnd = false;

  constructor(private readonly consumer: LineConsumer) {}

  text(run: string): void {
    if (this.marked) this.finish("prompt");
    for (; this.returns > 1; this.returns--) this.finish();
    this.returns = 0;
    this.skipLineEnd = false;

    let rest = run;
    let bytes = Buffer.byteLength(rest);
    while (this.bytes + bytes > MAX_LINE_BYTES) {
      const room = new Uint8Array(Math.max(MAX_LINE_BYTES - this.bytes, 0));
      const { read, written } = new TextEncoder().encodeInto(rest, room);
      this.append(rest.slice(0, read), written);
      this.finish();
      rest = rest.slice(read);
      bytes -= written;
    }
    this.append(rest, bytes);
  }

  sgr(parameters: string): void {
    this.style.apply(parameters);
    const at = this.line.plain.length;
    const sequences = (this.line.sequences ??= []);
    const last = sequences.at(-1);
    const sgr = `\x1b[${parameters}m`;
    if (last?.at !== at) {
      sequences.push({ at, sgr });
      this.bytes += sgr.length;
      return;
    }
    this.bytes -= last.sgr.length;
    last.sgr = last.sgr.length < MAX_SEQUENCE_RUN ? last.sgr + sgr : RESET + this.style.toSgr();
    this.bytes += last.sgr.length;
  }

  /** A CR ends a line that has text. At the start of one it is the tail of LF CR. */
  carriageReturn(): void {
    if (this.line.plain !== "") {
      this.finish(this.marked ? "prompt" : undefined);
      this.returns = 1;
    } else if (this.returns > 0 && this.returns < 100) this.returns++;
  }

  lineFeed(): void {
    if (this.returns === 0 && !this.skipLineEnd) this.finish(this.marked ? "prompt" : undefined);
    this.returns = 0;
    this.skipLineEnd = false;
  }

  /** Makes a link of `length` characters, which start `fromEnd` before the end of the line so far. */
  link(fromEnd: number, length: number, target: LinkTarget): void {
    const start = this.line.plain.length - fromEnd;
    const bytes = Buffer.byteLength(JSON.stringify(target)) + 30;
    if (start + length <= 0 || this.bytes + bytes > MAX_LINE_BYTES) return;
    (this.line.links ??= []).push({ start: Math.max(start, 0), end: start + length, ...target });
    this.bytes += bytes;
  }

  /** GA or EOR. After a finished line it marks nothing. */
  mark(): void {
    this.marked = this.line.plain !== "";
  }

  /**
   * Closes the unfinished line for a command, or at the end of the connection.
   * @param lineEndFollows The game will send the line end that it thinks is still owed.
   */
  close(lineEndFollows = false): void {
    if (this.line.plain === "") return;
    this.skipLineEnd = lineEndFollows || this.marked;
    this.finish("prompt");
  }

  /** Forgets the unfinished line, and begins one in the style now in force. */
  startLine(): void {
    this.line.clear();
    this.marked = false;
    this.bytes = 0;
    if (this.style.isDefault) return;
    const sgr = this.style.toSgr();
    this.line.sequences = [{ at: 0, sgr }];
    this.bytes = sgr.length;
  }

  /** A copy of the unfinished line that ends in the default style. */
  preview(): Line {
    return this.seal(this.line.copy());
  }

  private append(run: string, bytes: number): void {
    this.line.plain += run;
    this.bytes += bytes;
    if (this.channel) this.line.channel = this.channel;
  }

  private seal(line: Line): Line {
    if (!this.style.isDefault) line.sequences?.push({ at: line.plain.length, sgr: RESET });
    return line;
  }

  private finish(channel?: Line["channel"]): void {
    const { bytes } = this;
    const line = this.seal(this.line.take());
    if (channel) line.channel = channel;
    this.startLine();
    this.consumer.takeLine(line, bytes);
  }
}
