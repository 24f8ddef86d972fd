import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";

/** Turns a game's bytes into text and a player's text into bytes. */
export interface Codec {
  readonly name: string;
  /** Holds back a character that the bytes end in the middle of. */
  decode(bytes: Buffer): string;
  /** What was held back, now that no more of it will come. */
  flush(): string;
  encode(text: string): Buffer;
}

const ASCII_SAMPLE = "look 1+1 ~\r\n";

/** Telnet's line ends and escapes are ASCII, which rules out UTF-16 and its like. */
export function isUsableEncoding(name: string): boolean {
  return (
    iconv.encodingExists(name) &&
    iconv.encode(ASCII_SAMPLE, name).toString("latin1") === ASCII_SAMPLE
  );
}

export function isSameEncoding(one: string, other: string): boolean {
  if (!iconv.encodingExists(one) || !iconv.encodingExists(other)) return false;
  const highBytes = Buffer.from(Array.from({ length: 96 }, (_, index) => 0xa0 + index));
  const sample = Buffer.concat([Buffer.from("é"), highBytes]);
  return iconv.decode(sample, one) === iconv.decode(sample, other);
}

export function createCodec(name: string): Codec {
  if (name === "auto") return new Utf8Codec(true);
  return /^utf-?8$/i.test(name) ? new Utf8Codec(false) : new IconvCodec(name);
}

/** Reads bytes that are complete in themselves: UTF-8 if they can be, else in the game's charset. */
export function decodeWhole(bytes: Buffer, codec: Codec): string {
  if (isUtf8(bytes)) return bytes.toString();
  const fresh = codec instanceof IconvCodec ? new IconvCodec(codec.name) : new Utf8Codec(true);
  return fresh.decode(bytes) + fresh.flush();
}

class IconvCodec implements Codec {
  private decoder: ReturnType<typeof iconv.getDecoder> | undefined;

  constructor(readonly name: string) {}

  decode(bytes: Buffer): string {
    this.decoder ??= iconv.getDecoder(this.name as iconv.Encoding);
    return this.decoder.write(bytes);
  }

  flush(): string {
    const rest = this.decoder?.end() ?? "";
    this.decoder = undefined;
    return rest;
  }

  encode(text: string): Buffer {
    return iconv.encode(text, this.name as iconv.Encoding);
  }
}

/** UTF-8, with Latin-1 for each byte that is not. */
class Utf8Codec implements Codec {
  private held: Buffer | undefined;
  private sawUtf8 = false;
  private sawLatin1 = false;

  /** @param guessing Nobody named the charset, so a game that writes only Latin-1 is sent it too. */
  constructor(private readonly guessing: boolean) {}

  get name(): string {
    return this.guessing && this.sawLatin1 && !this.sawUtf8 ? "ISO-8859-1" : "UTF-8";
  }

  decode(chunk: Buffer): string {
    const bytes = this.held ? Buffer.concat([this.held, chunk]) : chunk;
    this.held = undefined;
    if (!isUtf8(bytes)) return this.decodeMixed(bytes);
    const text = bytes.toString();
    if (text.length < bytes.length) this.sawUtf8 = true;
    return text;
  }

  flush(): string {
    const rest = this.held?.toString("latin1") ?? "";
    this.held = undefined;
    return rest;
  }

  encode(text: string): Buffer {
    const latin1 = this.name !== "UTF-8" && !/[^\x00-\xff]/.test(text);
    return Buffer.from(text, latin1 ? "latin1" : "utf8");
  }

  private decodeMixed(bytes: Buffer): string {
    let text = "";
    let start = 0;
    let index = 0;
    while (index < bytes.length) {
      const length = sequenceLength(bytes, index);
      if (index + length > bytes.length) {
        this.held = Buffer.from(bytes.subarray(index));
        break;
      }
      if (length === 0) {
        if (index > start) text += bytes.toString("utf8", start, index);
        text += String.fromCharCode(bytes[index] ?? 0);
        start = index + 1;
        this.sawLatin1 = true;
      } else if (length > 1) this.sawUtf8 = true;
      index += length || 1;
    }
    return text + bytes.toString("utf8", start, index);
  }
}

/** The length of the UTF-8 sequence at `index`, as far as its bytes have come; 0 if it is none. */
function sequenceLength(bytes: Buffer, index: number): number {
  const lead = bytes[index] ?? 0;
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  // The narrower ranges of the second byte exclude overlong forms, surrogates and all past U+10FFFF.
  let low = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80;
  let high = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf;
  for (let next = index + 1; next < Math.min(index + length, bytes.length); next++) {
    const byte = bytes[next] ?? 0;
    if (byte < low || byte > high) return 0;
    [low, high] = [0x80, 0xbf];
  }
  return length;
}
