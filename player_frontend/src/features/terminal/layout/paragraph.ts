import type { Line, LineKind } from "../../../stores/transcript";
import { continuesProse } from "./prose";

/** A point in the transcript, which neither new lines nor a new width can move. */
export interface Place {
  id: number;
  /** Into the line's text. It is negative in the mark that the terminal puts before the line. */
  offset: number;
}

export function comparePlaces(one: Place, other: Place): number {
  return one.id - other.id || one.offset - other.offset;
}

export interface Part {
  line: Line;
  /** What stands between the line and whatever comes before it in the paragraph. */
  lead: string;
  /** Where the line's own text starts in the paragraph's. */
  start: number;
}

/** Lines that are wrapped as one: a prompt and its command, or prose that the game had wrapped. */
export interface Paragraph {
  parts: readonly [Part, ...Part[]];
  text: string;
}

/** So that colour is never all that tells the kinds apart. */
const MARKS: Record<LineKind, string> = {
  game: "",
  echo: "› ",
  info: "• ",
  warning: "! ",
  error: "× ",
};

/** Ends a paragraph now and then, so that no flood can make one that is slow to wrap. */
const LONGEST_PARAGRAPH = 500;

export function belongTogether(previous: Line, next: Line, joinProse: boolean): boolean {
  if (previous.kind !== "game") return false;
  if (next.kind === "echo") return previous.channel === "prompt";
  // Lines that came apart were said apart, and joining them would move text that is being read.
  const cameTogether = next.kind === "game" && next.seq === previous.seq;
  if (!joinProse || !cameTogether || next.id % LONGEST_PARAGRAPH === 0) return false;
  return next.channel === previous.channel && continuesProse(previous.text, next.text);
}

export function createParagraph(first: Line, rest: readonly Line[]): Paragraph {
  const mark = MARKS[first.kind];
  const parts: [Part, ...Part[]] = [{ line: first, lead: mark, start: mark.length }];
  let text = mark + first.text;
  for (const line of rest) {
    const lead = text.endsWith(" ") ? "" : " ";
    parts.push({ line, lead, start: text.length + lead.length });
    text += lead + line.text;
  }
  return { parts, text };
}

export function partAt({ parts }: Paragraph, offset: number): Part {
  return parts.findLast(({ start }) => start <= offset) ?? parts[0];
}

export function placeAt(paragraph: Paragraph, offset: number): Place {
  const { line, start } = partAt(paragraph, offset);
  return { id: line.id, offset: offset - start };
}

/** The place as an offset in the paragraph's text, or the nearer end for a place outside it. */
export function offsetOf({ parts, text }: Paragraph, { id, offset }: Place): number {
  const part = parts.find(({ line }) => line.id >= id);
  if (!part) return text.length;
  if (part.line.id > id) return part.start - part.lead.length;
  return Math.min(part.start + offset, text.length);
}
