import type { LegacyEncoding } from "./legacy-encodings";

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  // With no mark, UTF-16 shows in the zero byte of the ASCII character that a script starts with.
  if (first === 0 && second !== 0) return "utf-16be";
  return first !== 0 && second === 0 ? "utf-16le" : "utf-8";
}

/**
 * A file's text with `\n` for each line end, and plain spaces for those that a forum page made
 * unbreakable. Declarations of an encoding are too often wrong to be read.
 */
export function decodeText(bytes: Uint8Array, legacy: LegacyEncoding): string {
  const encoding = encodingOf(bytes);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes);
  } catch {
    text = new TextDecoder(legacy).decode(bytes);
  }
  return text
    .replace(/^(?:\ufeff|ï»¿)+|\x1a$/g, "")
    .replace(/\r\r\n|\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    .normalize();
}
