import { stripSgr, type TextChannel, type TextLink } from "@maid/shared/protocol";
import { fitsInMessage, MAX_PAYLOAD_BYTES } from "./frames";

const SGR = /\x1b\[[0-9;:]*m/g;

/** Enough to restore two colours and every style, however long a game goes without a reset. */
const MAX_CARRIED_CODES = 32;

/** Leaves room for the codes that are carried over. */
const MAX_PART_BYTES = MAX_PAYLOAD_BYTES - 4000;

/** What one `text` message holds. */
export interface TextPiece {
  text: string;
  channel: TextChannel;
  links?: TextLink[];
}

/** The colour codes that are still in force at the end of the text. */
export function openColour(text: string): string {
  if (!text.includes("\x1b")) return "";
  const afterLastReset = text.slice(Math.max(0, text.lastIndexOf("\x1b[0m")));
  let codes: string[] = [];
  for (const [code] of afterLastReset.matchAll(SGR)) {
    if (code === "\x1b[0m" || code === "\x1b[m") codes = [];
    else codes.push(code);
  }
  return codes.slice(-MAX_CARRIED_CODES).join("");
}

/**
 * Pieces of about `maxLength` that hold whole lines, each with its own colour and links. A line is
 * broken only when it cannot fit in a message by itself.
 */
export function splitText(whole: TextPiece, maxLength: number): TextPiece[] {
  if (whole.text.length + linksLength(whole) <= maxLength) return [whole];
  const pieces: TextPiece[] = [];
  let colour = "";
  let offset = 0;
  for (const run of runsOfLines(whole.text, maxLength)) {
    for (const part of partsThatFit(run)) {
      const length = stripSgr(part).length;
      const piece = { text: colour + part, channel: whole.channel };
      const links = linksWithin(whole.links ?? [], offset, offset + length);
      const linked = { ...piece, links };
      pieces.push(links.length > 0 && fitsInMessage(JSON.stringify(linked)) ? linked : piece);
      colour = openColour(piece.text);
      offset += length;
    }
    offset += "\n".length;
  }
  return pieces;
}

/** At least as many characters as the links take, before JSON escapes any. */
function linksLength({ links }: TextPiece): number {
  if (!links) return 0;
  let length = 0;
  for (const { command = "", url = "" } of links) length += 64 + command.length + url.length;
  return length;
}

function runsOfLines(text: string, maxLength: number): string[] {
  const runs: string[] = [];
  let start = 0;
  while (text.length - start > maxLength) {
    const before = text.lastIndexOf("\n", start + maxLength);
    const end = before >= start ? before : text.indexOf("\n", start);
    if (end === -1) break;
    runs.push(text.slice(start, end));
    start = end + 1;
  }
  return [...runs, text.slice(start)];
}

/** Halves the text until each part fits, never inside a colour code or a surrogate pair. */
export function partsThatFit(text: string): string[] {
  if (Buffer.byteLength(JSON.stringify(text)) <= MAX_PART_BYTES) return [text];
  let middle = text.length >> 1;
  const unfinished = /(?:\x1b\[?[0-9;:]*|[\ud800-\udbff])$/.exec(text.slice(middle - 100, middle));
  middle -= unfinished?.[0].length ?? 0;
  return [...partsThatFit(text.slice(0, middle)), ...partsThatFit(text.slice(middle))];
}

function linksWithin(links: readonly TextLink[], from: number, to: number): TextLink[] {
  return links
    .filter((link) => link.start < to && link.end > from)
    .map((link) => ({
      ...link,
      start: Math.max(link.start, from) - from,
      end: Math.min(link.end, to) - from,
    }));
}
