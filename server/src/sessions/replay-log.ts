import type { LogBudget } from "./log-budget";

const CHUNK_BYTES = 8 * 1024;
const LENGTH_BYTES = 4;
const SEQ_BYTES = 6;
const HEADER_BYTES = LENGTH_BYTES + SEQ_BYTES;

/** Whole entries, each a length, a number and the message, from `start` up to `end`. */
interface Chunk {
  buffer: Buffer;
  start: number;
  end: number;
}

/**
 * A session's latest messages, bounded in bytes. They are kept as UTF-8 outside the heap, since
 * millions of small long-lived strings would make the collector's work grow with each session.
 */
export class ReplayLog {
  private readonly chunks: Chunk[] = [];
  private held = 0;
  private lastDropped = 0;

  constructor(
    private readonly limit: number,
    private readonly budget: LogBudget,
  ) {
    budget.join(this);
  }

  get bytes(): number {
    return this.held;
  }

  /** The number of the newest message that is no longer held, or 0. */
  get droppedThrough(): number {
    return this.lastDropped;
  }

  append(seq: number, frame: string): void {
    const size = HEADER_BYTES + Buffer.byteLength(frame);
    const chunk = this.chunkWithRoom(size);
    chunk.buffer.writeUInt32LE(size, chunk.end);
    chunk.buffer.writeUIntLE(seq, chunk.end + LENGTH_BYTES, SEQ_BYTES);
    chunk.buffer.write(frame, chunk.end + HEADER_BYTES);
    chunk.end += size;
    this.held += size;
    this.trimTo(this.limit);
    this.budget.spent(size);
  }

  after(seq: number): string[] {
    const frames: string[] = [];
    for (const [index, chunk] of this.chunks.entries()) {
      const next = this.chunks[index + 1];
      if (next && seqAt(next, next.start) <= seq) continue;
      for (let at = chunk.start; at < chunk.end; at += sizeAt(chunk, at)) {
        if (seqAt(chunk, at) <= seq) continue;
        frames.push(chunk.buffer.toString("utf8", at + HEADER_BYTES, at + sizeAt(chunk, at)));
      }
    }
    return frames;
  }

  trimTo(bytes: number): void {
    for (let oldest = this.chunks[0]; oldest && this.held > bytes; oldest = this.chunks[0]) {
      const size = sizeAt(oldest, oldest.start);
      this.lastDropped = seqAt(oldest, oldest.start);
      this.held -= size;
      this.budget.freed(size);
      oldest.start += size;
      if (oldest.start === oldest.end) this.chunks.shift();
    }
  }

  dispose(): void {
    this.budget.leave(this);
  }

  private chunkWithRoom(size: number): Chunk {
    const last = this.chunks.at(-1);
    if (last && last.buffer.length - last.end >= size) return last;
    if (last) giveBackSpare(last);
    const buffer = Buffer.allocUnsafeSlow(Math.max(size, CHUNK_BYTES));
    const chunk = { buffer, start: 0, end: 0 };
    this.chunks.push(chunk);
    return chunk;
  }
}

function sizeAt(chunk: Chunk, offset: number): number {
  return chunk.buffer.readUInt32LE(offset);
}

function seqAt(chunk: Chunk, offset: number): number {
  return chunk.buffer.readUIntLE(offset + LENGTH_BYTES, SEQ_BYTES);
}

/** Without this, short and long messages by turns would leave every other chunk almost empty. */
function giveBackSpare(chunk: Chunk): void {
  if (chunk.buffer.length - chunk.end < CHUNK_BYTES / 16) return;
  const exact = Buffer.allocUnsafeSlow(chunk.end);
  chunk.buffer.copy(exact);
  chunk.buffer = exact;
}
