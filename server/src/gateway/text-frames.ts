const FINAL_TEXT = 0x81;
const LENGTH_IN_16_BITS = 126;
const LENGTH_IN_64_BITS = 127;

function headerBytes(length: number): number {
  if (length < LENGTH_IN_16_BITS) return 2;
  return length <= 0xffff ? 4 : 10;
}

/**
 * A server's WebSocket frames (RFC 6455, 5.2) for these messages, in one buffer. `ws` would make two
 * buffers of each, and gathering those into one write is among the largest costs of a round trip.
 */
export function textFrames(messages: readonly string[]): Buffer {
  const lengths = messages.map((message) => Buffer.byteLength(message));
  const total = lengths.reduce((sum, length) => sum + headerBytes(length) + length, 0);
  const buffer = Buffer.allocUnsafe(total);
  let at = 0;
  messages.forEach((message, index) => {
    const length = lengths[index] ?? 0;
    const header = headerBytes(length);
    buffer[at] = FINAL_TEXT;
    if (header === 2) {
      buffer[at + 1] = length;
    } else if (header === 4) {
      buffer[at + 1] = LENGTH_IN_16_BITS;
      buffer.writeUInt16BE(length, at + 2);
    } else {
      buffer[at + 1] = LENGTH_IN_64_BITS;
      buffer.writeBigUInt64BE(BigInt(length), at + 2);
    }
    at += header + buffer.write(message, at + header, length);
  });
  return buffer;
}
