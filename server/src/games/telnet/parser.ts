import { EOR, FIRST_COMMAND, GA, IAC, OPTION, SB, SE, WILL } from "./codes";

export const MAX_SUBNEGOTIATION_BYTES = 1024 * 1024;
const LF = 10;
const LITERAL_IAC = Buffer.of(IAC);
const EMPTY = Buffer.alloc(0);

/** The buffers are only lent: whoever keeps one must copy it. */
export interface TelnetEvents {
  data(bytes: Buffer): void;
  /** GA or EOR. */
  promptMark(): void;
  negotiation(verb: number, option: number): void;
  subnegotiation(option: number, payload: Buffer): void;
  dropped(option: number, why: string): void;
  /** The game says that what follows is compressed. True stops the parser there. */
  compressionStarts(): boolean;
}

type State = "data" | "command" | "option" | "sub-option" | "sub" | "sub-command";

/** Separates telnet's commands from the text, however the stream is split. */
export class TelnetParser {
  private state: State = "data";
  private verb = 0;
  private option = 0;
  private payload = EMPTY;
  private length = 0;
  private overflowed = false;

  constructor(private readonly events: TelnetEvents) {}

  /** Whether an open subnegotiation has swallowed a line end, and so may be hiding text. */
  get mayHideText(): boolean {
    return this.length > 0 && this.payload.subarray(0, this.length).includes(LF);
  }

  /** Returns how many bytes it read, which is fewer than all only when compression starts. */
  write(bytes: Buffer): number {
    let index = 0;
    while (index < bytes.length) {
      if (this.state === "data" || this.state === "sub") index = this.readRun(bytes, index);
      else if (this.readByte(bytes[index++] ?? 0)) break;
    }
    return index;
  }

  /** Gives up on a subnegotiation that never ended. What follows its first line was text. */
  abandonSubnegotiation(): void {
    if (this.state !== "sub" && this.state !== "sub-command") return;
    if (!this.overflowed) this.events.dropped(this.option, "it never ended");
    this.state = this.state === "sub" ? "data" : "command";
    this.salvage(this.takePayload());
  }

  private readRun(bytes: Buffer, start: number): number {
    const found = bytes.indexOf(IAC, start);
    const end = found === -1 ? bytes.length : found;
    const run = end - start === bytes.length ? bytes : bytes.subarray(start, end);
    if (this.state === "sub") this.collect(run);
    else if (run.length > 0) this.events.data(run);
    if (found === -1) return end;
    this.state = this.state === "sub" ? "sub-command" : "command";
    return end + 1;
  }

  /** True when compression starts after this byte. */
  private readByte(byte: number): boolean {
    if (this.state === "command") this.readCommand(byte);
    else if (this.state === "option") {
      this.state = "data";
      this.events.negotiation(this.verb, byte);
    } else if (this.state === "sub-option") {
      this.state = "sub";
      this.option = byte;
      this.overflowed = false;
    } else if (byte === SE) return this.finishSubnegotiation();
    else if (byte === IAC || byte < FIRST_COMMAND) {
      this.state = "sub";
      this.collect(byte === IAC ? LITERAL_IAC : Buffer.of(IAC, byte));
    } else {
      this.abandonSubnegotiation();
      this.readCommand(byte);
    }
    return false;
  }

  private readCommand(byte: number): void {
    this.state = "data";
    if (byte === IAC) this.events.data(LITERAL_IAC);
    else if (byte >= WILL) {
      this.verb = byte;
      this.state = "option";
    } else if (byte === SB) this.state = "sub-option";
    else if (byte === GA || byte === EOR) this.events.promptMark();
    // Many games forget to double 255, which is a common letter in CP1251.
    else if (byte < FIRST_COMMAND) this.events.data(Buffer.of(IAC, byte));
  }

  private collect(run: Buffer): void {
    if (this.overflowed) {
      if (run.includes(LF)) this.state = "data";
      return this.salvage(run);
    }
    const kept = run.subarray(0, MAX_SUBNEGOTIATION_BYTES - this.length);
    if (this.length + kept.length > this.payload.length) {
      const grown = Buffer.allocUnsafe(Math.max(this.length + kept.length, this.length * 2));
      this.payload.copy(grown, 0, 0, this.length);
      this.payload = grown;
    }
    this.length += kept.copy(this.payload, this.length);
    if (kept.length === run.length) return;
    this.takePayload();
    this.overflowed = true;
    this.events.dropped(this.option, "it is over 1 MiB");
    this.collect(run.subarray(kept.length));
  }

  private salvage(bytes: Buffer): void {
    const lineEnd = bytes.indexOf(LF);
    if (lineEnd !== -1) this.events.data(bytes.subarray(lineEnd));
  }

  private finishSubnegotiation(): boolean {
    this.state = "data";
    const payload = this.takePayload();
    if (this.option === OPTION.MCCP2) return this.events.compressionStarts();
    if (!this.overflowed) this.events.subnegotiation(this.option, payload);
    return false;
  }

  private takePayload(): Buffer {
    const payload = this.payload.subarray(0, this.length);
    this.payload = EMPTY;
    this.length = 0;
    return payload;
  }
}
