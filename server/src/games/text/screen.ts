import type { GameOutput } from "../game";
import { toLines } from "./clean-text";
import { EscapeScanner } from "./escape-scanner";
import type { Line } from "./line";
import { LineBatch } from "./line-batch";
import { LineBuilder, type LineConsumer } from "./line-builder";
import { LoginGuard } from "./login-guard";

/** Long enough for the rest of a split packet to come, and well inside the 100 ms that we promise. */
const PREVIEW_DELAY_MS = 30;
const LIKELY_PROMPT = /[>:?\])] ?$/;
const LIKELY_PROMPT_LENGTH = 300;

/** MCP and its forerunners. A border drawn with the same three characters is not one. */
const OUT_OF_BAND = /^#\$#(?: ?[a-z]|[*:] )/i;

/** Reads the game's text on its way to the player. */
export interface LineReader {
  /** May set the line's channel. False hides the line. */
  readLine(line: Line): boolean;
  readUnfinished(plain: string): void;
}

/** What one player sees of a remote game: whole lines, the prompt, and packages in their order. */
export class Screen implements LineConsumer {
  readonly builder = new LineBuilder(this);
  readonly scanner = new EscapeScanner(this.builder);
  reader: LineReader | undefined;
  /** Cuts instructions out of a line. It may see the same line again as that grows. */
  extract: ((line: Line) => void) | undefined;
  private readonly batch: LineBatch;
  private readonly login = new LoginGuard();
  private masked = false;
  private shownPrompt = "";
  /** The line that the prompt previews has since been finished. */
  private promptIsStale = false;
  private previewTimer: NodeJS.Timeout | undefined;
  private hasOwnPrompt = false;
  private closed = false;

  constructor(private readonly output: GameOutput) {
    this.batch = new LineBatch(output);
  }

  /** Text as the game sent it. Nothing need reach the player before `flush`. */
  write(text: string): void {
    this.scanner.write(text);
  }

  /** From a game that sends whole messages, with or without a last line end. */
  writeLines(text: string): void {
    this.scanner.write(/\n\r?(?:\x1b\[[0-9;]*m)?$/.test(text) ? text : `${text}\n`);
    this.batch.flush();
  }

  /** From a game whose prompt is a message of its own, which stays until the next. */
  setPrompt(text: string): void {
    const line = toLines(text).at(-1);
    this.hasOwnPrompt = true;
    if (line) this.login.star(line);
    this.showPrompt(line?.render() ?? "");
    if (line) this.reader?.readUnfinished(line.plain);
  }

  /** Whole lines that are no part of the game's stream, and leave its unfinished line alone. */
  insert(text: string, channel: Line["channel"]): void {
    if (this.closed) return;
    for (const line of toLines(text)) {
      line.channel = channel;
      this.login.star(line);
      this.batch.add(line, Buffer.byteLength(line.render()));
    }
    this.batch.flush();
  }

  /** GA or EOR. */
  markPrompt(): void {
    this.scanner.reset();
    this.builder.mark();
  }

  gmcp(name: string, data: unknown): void {
    if (this.closed) return;
    this.batch.flush();
    this.output.gmcp(name, data);
  }

  setMasked(masked: boolean): void {
    if (masked === this.masked) return;
    this.masked = masked;
    this.gmcp("Core.Input", { masked });
  }

  /** Closes the unfinished line for a command, and returns the command as the terminal shows it. */
  command(line: string): string | undefined {
    this.builder.close(this.masked);
    this.flush();
    return this.masked ? undefined : this.login.echo(line);
  }

  flush(): void {
    if (this.closed) return;
    this.extract?.(this.builder.line);
    this.batch.flush();
    if (this.hasOwnPrompt) return;
    const { plain } = this.builder.line;
    const isPrompt = plain.length < LIKELY_PROMPT_LENGTH && LIKELY_PROMPT.test(plain);
    if (plain === "" || this.builder.marked || isPrompt) return this.preview();
    if (this.promptIsStale) this.showPrompt("");
    this.previewTimer ??= setTimeout(() => this.preview(), PREVIEW_DELAY_MS);
  }

  /** The game has hung up. */
  end(reason: string): void {
    if (this.closed) return;
    this.scanner.reset();
    this.builder.close();
    this.flush();
    this.close();
    this.output.end(reason);
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.previewTimer);
  }

  takeLine(line: Line, bytes: number): void {
    if (this.closed) return;
    this.promptIsStale = this.shownPrompt !== "";
    this.extract?.(line);
    this.login.star(line);
    if (line.plain === "" ? line.edited : OUT_OF_BAND.test(line.plain)) return;
    if (line.plain !== "" && this.reader?.readLine(line) === false) return;
    this.batch.add(line, bytes);
  }

  private preview(): void {
    clearTimeout(this.previewTimer);
    this.previewTimer = undefined;
    const { plain } = this.builder.line;
    if (plain === "" || OUT_OF_BAND.test(plain)) return this.showPrompt("");
    const line = this.builder.preview();
    this.login.starUnfinished(line);
    this.showPrompt(line.render());
    this.reader?.readUnfinished(line.plain);
  }

  private showPrompt(text: string): void {
    if (this.closed || (text === this.shownPrompt && !this.promptIsStale)) return;
    this.shownPrompt = text;
    this.promptIsStale = false;
    this.output.prompt(text);
  }
}
