import type { Packet } from "./packets";

interface Slot {
  buffer: Buffer;
  length: number;
}

/** A slot that is too large is kept up to this size, since a room's lists swell and shrink. */
const KEPT_BYTES = 4096;

/**
 * The latest packet of each name, as UTF-8 in buffers that are written over. As strings they would
 * live just long enough to reach the old heap, and bring on a full collection every few seconds.
 */
export class PacketShelf {
  private readonly slots = new Map<string, Slot>();

  put({ name, json }: Packet): void {
    const size = Buffer.byteLength(json);
    let slot = this.slots.get(name);
    if (!slot || slot.buffer.length < size || slot.buffer.length > Math.max(KEPT_BYTES, 2 * size)) {
      slot = { buffer: Buffer.allocUnsafeSlow(Math.ceil(size * 1.25)), length: 0 };
      this.slots.set(name, slot);
    }
    slot.length = slot.buffer.write(json);
  }

  /** In the order that their names first came. */
  packets(): Packet[] {
    return [...this.slots].map(([name, { buffer, length }]) => ({
      name,
      json: buffer.toString("utf8", 0, length),
    }));
  }
}
