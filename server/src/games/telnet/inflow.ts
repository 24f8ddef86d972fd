import { Decompressor } from "./options/decompressor";
import type { TelnetParser } from "./parser";
import type { Wire, WireListener } from "./wire";

/** A subnegotiation that holds a line end and stays open this long was never going to end. */
const SUBNEGOTIATION_PATIENCE_MS = 2000;

/** A few bytes can ask for much work, so a link that has had its time waits for the next turn. */
const SLICE_BYTES = 2048;
const TURN_MS = 8;

export interface InflowEvents {
  /** All that has come so far has been parsed. */
  settled(): void;
  compressionFailed(why: string): void;
  ended(fault: Error | undefined): void;
}

/** Leads the game's bytes to the parser, in order, through decompression while that is on. */
export class Inflow implements WireListener {
  private decompressor: Decompressor | undefined;
  /** What came while the decompressor was at work, or while the link waited for its turn. */
  private waiting: Buffer[] | undefined;
  private ending: { fault: Error | undefined } | undefined;
  private paused = false;
  private stopped = false;
  private patience: NodeJS.Timeout | undefined;

  constructor(
    private readonly wire: Wire,
    private readonly parser: TelnetParser,
    private readonly events: InflowEvents,
  ) {}

  receive(bytes: Buffer): void {
    if (this.waiting) this.waiting.push(Buffer.from(bytes));
    else if (this.decompressor) this.decompress(this.decompressor, Buffer.from(bytes));
    else this.parseForOneTurn(bytes);
  }

  closed(fault: Error | undefined): void {
    if (this.waiting) this.ending = { fault };
    else if (!this.stopped) {
      this.stop();
      this.parser.abandonSubnegotiation();
      this.events.ended(fault);
    }
  }

  /** False when the stream is compressed already. */
  startDecompressing(): boolean {
    if (this.decompressor) return false;
    this.decompressor = new Decompressor((bytes) => {
      this.parse(bytes);
      this.settle();
    });
    this.decompressor.setPaused(this.paused);
    return true;
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.decompressor?.setPaused(paused);
    this.wire.setPaused(paused || this.waiting !== undefined);
    this.stopWatching();
    this.watchSubnegotiation();
  }

  /** A subnegotiation has ended, so the next has its own time. */
  stopWatching(): void {
    clearTimeout(this.patience);
    this.patience = undefined;
  }

  stop(): void {
    this.stopped = true;
    this.decompressor?.close();
    this.stopWatching();
    this.wire.close();
  }

  private parseForOneTurn(bytes: Buffer): void {
    const isSmall = bytes.length <= SLICE_BYTES;
    const deadline = isSmall ? 0 : performance.now() + TURN_MS;
    let read = 0;
    do read += this.parse(isSmall ? bytes : bytes.subarray(read, read + SLICE_BYTES));
    while (read < bytes.length && !this.decompressor && performance.now() < deadline);
    this.settle();
    if (read === bytes.length) return;
    const rest = Buffer.from(bytes.subarray(read));
    this.hold();
    setImmediate(() => this.release(rest));
  }

  private parse(bytes: Buffer): number {
    if (this.stopped) return bytes.length;
    try {
      return this.parser.write(bytes);
    } catch (fault) {
      // Whatever a game's bytes provoke, it may end only that player's link.
      this.stop();
      this.events.ended(fault instanceof Error ? fault : new Error(String(fault)));
      return bytes.length;
    }
  }

  private settle(): void {
    this.watchSubnegotiation();
    this.events.settled();
  }

  private decompress(decompressor: Decompressor, bytes: Buffer): void {
    this.hold();
    void decompressor.write(bytes).then((end) => {
      if (end && !this.stopped) {
        decompressor.close();
        this.decompressor = undefined;
        if (end.fault) this.events.compressionFailed(end.fault);
      }
      this.release(end?.rest ?? Buffer.alloc(0));
    });
  }

  private hold(): void {
    this.waiting = [];
    this.wire.setPaused(true);
  }

  private release(rest: Buffer): void {
    if (this.stopped) return;
    const next = this.waiting?.length ? Buffer.concat([rest, ...this.waiting]) : rest;
    this.waiting = undefined;
    if (next.length > 0) this.receive(next);
    if (this.ending) this.closed(this.ending.fault);
    else if (!this.waiting) this.wire.setPaused(this.paused);
  }

  private watchSubnegotiation(): void {
    if (this.patience || this.paused || this.stopped || !this.parser.mayHideText) return;
    this.patience = setTimeout(() => {
      this.patience = undefined;
      if (!this.parser.mayHideText) return;
      this.parser.abandonSubnegotiation();
      this.events.settled();
    }, SUBNEGOTIATION_PATIENCE_MS);
  }
}
