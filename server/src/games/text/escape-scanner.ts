/** What is left of a game's text once its escape sequences are understood. */
export interface TextSink {
  /** Holds no control character but tab. */
  text(run: string): void;
  sgr(parameters: string): void;
  carriageReturn(): void;
  lineFeed(): void;
  /** `ESC [ n z`, which only MXP gives a meaning. */
  mode?(mode: number): void;
  /** Nothing more belongs to what the sink is holding back. */
  flush?(): void;
}

const CONTROL = /[\x00-\x08\x0a-\x1f\x7f-\x9f]/g;
const SGR_PARAMETERS = /^[0-9;:]*$/;
const [BEL, LF, CR, ESC] = [0x07, 0x0a, 0x0d, 0x1b];

/** Two 24-bit colours and every attribute take about 60. */
const MAX_PARAMETERS_LENGTH = 128;
const MAX_CURSOR_FORWARD = 200;

type State = "text" | "escape" | "intermediate" | "csi" | "string";

/**
 * Keeps colour and drops every other escape sequence and control character. A line end ends any
 * sequence, so a malformed one costs at most the rest of its line.
 */
export class EscapeScanner {
  private state: State = "text";
  private parameters = "";

  constructor(public sink: TextSink) {}

  write(text: string): void {
    let index = 0;
    while (index < text.length) {
      if (this.state === "text") {
        CONTROL.lastIndex = index;
        const end = CONTROL.test(text) ? CONTROL.lastIndex - 1 : text.length;
        if (end > index) this.sink.text(text.slice(index, end));
        if (end < text.length) this.control(text.charCodeAt(end));
        index = end + 1;
      } else if (this.continueSequence(text.charCodeAt(index))) index++;
      else this.state = "text";
    }
  }

  /** Gives up on a sequence that was never finished. */
  reset(): void {
    this.state = "text";
    this.sink.flush?.();
  }

  private control(code: number): void {
    if (code === LF) this.sink.lineFeed();
    else if (code === CR) this.sink.carriageReturn();
    else if (code === ESC) this.state = "escape";
  }

  /** False when the character is no part of the sequence, which then is over. */
  private continueSequence(code: number): boolean {
    if (this.state === "string") return code !== BEL && code !== ESC && code !== LF && code !== CR;
    if (code < 0x20 || code > 0x7e) return false;
    const character = String.fromCharCode(code);
    if (this.state === "csi") {
      if (code >= 0x40) this.finishCsi(character);
      else if (this.parameters.length <= MAX_PARAMETERS_LENGTH) this.parameters += character;
    } else if (this.state === "escape" && character === "[") {
      this.state = "csi";
      this.parameters = "";
    } else if (this.state === "escape" && "]PX^_".includes(character)) this.state = "string";
    else this.state = code < 0x30 ? "intermediate" : "text";
    return true;
  }

  private finishCsi(final: string): void {
    const { parameters } = this;
    this.state = "text";
    if (parameters.length > MAX_PARAMETERS_LENGTH || !SGR_PARAMETERS.test(parameters)) return;
    if (final === "m") this.sink.sgr(parameters);
    else if (final === "z") this.sink.mode?.(Number(parameters));
    else if (final === "C") {
      // Banners and tables use "cursor forward" for their spaces.
      this.sink.text(" ".repeat(Math.min(Number(parameters) || 1, MAX_CURSOR_FORWARD)));
    }
  }
}
