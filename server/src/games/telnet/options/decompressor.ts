import { constants, createInflate } from "node:zlib";

/** Ends each flush, and so each of the game's writes. */
const FLUSH_MARK = Buffer.of(0, 0, 0xff, 0xff);
/** Compressed bytes are all but never readable for this long. */
const PLAIN_TEXT = /^[\x20-\x7e\r\n\t\x1b]{16}/;
const PLAIN_THROUGHOUT = /^(?:\xff[\xfb-\xfe][^]|\xff\xfa|[^\x00-\x06\x0e-\x1a\x1c-\x1f]+$)/;

export interface StreamEnd {
  /** What follows the stream, and is not compressed. */
  rest: Buffer;
  fault?: string;
}

/** One zlib stream, given out in small pieces with a turn of the event loop between them. */
export class Decompressor {
  private readonly inflate = createInflate({ chunkSize: 8192, flush: constants.Z_SYNC_FLUSH });
  private written = 0;
  private atFlush = false;
  private fault: string | undefined;
  /** Called at each sign of progress, while a write waits for its output to be taken. */
  private check: (() => void) | undefined;

  constructor(deliver: (bytes: Buffer) => void) {
    this.inflate.on("data", (bytes: Buffer) => {
      deliver(bytes);
      this.check?.();
    });
    this.inflate.on("error", (fault) => {
      this.fault = fault.message;
      this.check?.();
    });
  }

  /** Settles when all that the bytes held has been delivered: with the stream's end, if it came. */
  async write(bytes: Buffer): Promise<StreamEnd | undefined> {
    // One flush at a time, so that damage costs nothing that came before it.
    for (let start = 0, end = 0; start < bytes.length; start = end) {
      const mark = bytes.indexOf(FLUSH_MARK, start);
      end = mark === -1 ? bytes.length : mark + FLUSH_MARK.length;
      const rest = bytes.subarray(start);
      // A game that restarts without ending its stream goes on in plain text.
      if (this.atFlush && PLAIN_TEXT.test(rest.toString("latin1", 0, 16))) {
        return { rest, fault: "it was cut off" };
      }
      await this.inflatePiece(bytes.subarray(start, end));
      if (this.fault) {
        const isPlain = PLAIN_THROUGHOUT.test(rest.toString("latin1"));
        return { rest: isPlain ? rest : Buffer.alloc(0), fault: this.fault };
      }
      const unused = this.written - this.inflate.bytesWritten;
      if (unused > 0) return { rest: bytes.subarray(end - unused) };
      this.atFlush = mark !== -1;
    }
    return undefined;
  }

  setPaused(paused: boolean): void {
    if (paused) this.inflate.pause();
    else this.inflate.resume();
  }

  close(): void {
    this.inflate.destroy();
  }

  private inflatePiece(piece: Buffer): Promise<void> {
    this.written += piece.length;
    return new Promise((resolve) => {
      let consumed = false;
      this.check = () => {
        if (this.fault || (consumed && this.inflate.readableLength === 0)) resolve();
      };
      this.inflate.write(piece, (fault) => {
        consumed = true;
        this.fault ??= fault?.message;
        this.check?.();
      });
    });
  }
}
