import { stripSgr, type ServerMessageOf, type TextLink } from "@maid/shared/protocol";
import type { Arrival } from "../connection/message-bus";
import { openStyle } from "../lib/sgr";
import type { LineKind, NewLine } from "./transcript";

/** Any escape that is not SGR, and any control character but a line end and a tab. */
const UNSAFE = /\x1b(?!\[[0-9;:]*m)|[\x00-\x08\x0b-\x1a\x1c-\x1f\x7f-\x9f]/g;

/** The server promises this already. It is checked again because the text goes to a terminal. */
export function onlySgr(text: string): string {
  return text.replace(UNSAFE, "");
}

function linksWithin(links: readonly TextLink[], from: number, length: number): TextLink[] {
  return links
    .filter(({ start, end }) => start < from + length && end > from)
    .map((link) => ({
      ...link,
      start: Math.max(0, link.start - from),
      end: Math.min(length, link.end - from),
    }));
}

/** Makes each line of a message stand alone, with its own colour and link offsets. */
export function splitLines(
  { text: whole, channel = "main", links }: ServerMessageOf<"text">["payload"],
  kind: LineKind,
  { time, seq, origin, fresh }: Arrival,
): NewLine[] {
  let previous = "";
  let offset = 0;
  return onlySgr(whole)
    .split("\n")
    .map((part) => {
      const styled = openStyle(previous) + part;
      const text = stripSgr(styled);
      const line: NewLine = { kind, channel, text, styled, time, seq, origin, fresh };
      const own = links && linksWithin(links, offset, text.length);
      if (own?.length) line.links = own;
      previous = styled;
      offset += text.length + 1;
      return line;
    });
}
