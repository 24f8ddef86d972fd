import { clockTime } from "../../../lib/clock-time";
import { findLinks } from "../../../lib/links";
import { onPaper } from "../../../lib/palette";
import { parseSgr, spansToSgr, type Span, type Style } from "../../../lib/sgr";
import { restyle, sliceSpans, type Stretch } from "../../../lib/spans";
import { fitColumns, TAB_STOP, textWidth } from "../layout/cell-width";
import type { Row } from "../layout/layout";
import { offsetOf, type Paragraph } from "../layout/paragraph";
import type { Marks, Range } from "../marks-store";
import { UNCONFIRMED } from "../shown-lines";
import type { Looks } from "./colours";

export const TIMESTAMP_COLUMNS = 9;

export interface Frame {
  /** The columns for text, after the timestamps. */
  columns: number;
  timestamps: boolean;
  /** How many columns the rows that overflow have been moved to the left. */
  pan: number;
}

interface Mark extends Stretch {
  style: Style;
}

/** The part of a row that is on the screen. */
export function visibleStretch(row: Row, { columns, pan }: Frame): Stretch {
  if (!row.overflows) return row;
  const { text } = row.paragraph;
  const start = fitColumns(text, 0, pan).end;
  const fits = fitColumns(text, start, columns).end >= row.end;
  // The last column is kept for the sign that there is more.
  return { start, end: fits ? row.end : fitColumns(text, start, columns - 1).end };
}

function spansOf({ parts }: Paragraph, looks: Looks): Span[] {
  return parts.flatMap(({ line, lead }) => {
    const base = line.channel === UNCONFIRMED ? looks.faint : looks[line.kind];
    return [{ text: lead, style: {} as Style }, ...parseSgr(line.styled)].map(
      // xterm halves the contrast of dim text, which leaves it unreadable.
      ({ text, style: { dim, ...style } }) => ({
        text,
        style: { ...(dim && looks.faint), ...base, ...onPaper(style) },
      }),
    );
  });
}

function marksOf(paragraph: Paragraph, marks: Marks, looks: Looks): Mark[] {
  const over = (range: Range | undefined, style: Style): Mark[] =>
    range
      ? [{ start: offsetOf(paragraph, range.start), end: offsetOf(paragraph, range.end), style }]
      : [];
  const inLines = paragraph.parts.flatMap(({ line, start: from }) => {
    const place = (stretches: Stretch[], style: Style): Mark[] =>
      stretches.map(({ start, end }) => ({ start: from + start, end: from + end, style }));
    return [
      ...place(findLinks(line.text, line.links), { underline: true }),
      ...place(marks.find?.(line.text) ?? [], looks.match),
    ];
  });
  return [
    ...inLines,
    ...over(marks.currentMatch, looks.currentMatch),
    ...over(marks.selection, looks.selection),
  ];
}

function expandTabs(spans: Span[]): Span[] {
  if (!spans.some(({ text }) => text.includes("\t"))) return spans;
  let column = 0;
  const expand = (piece: string): string => {
    const text = piece === "\t" ? " ".repeat(TAB_STOP - (column % TAB_STOP)) : piece;
    column += textWidth(text);
    return text;
  };
  return spans.map(({ text, style }) => ({ text: text.replace(/\t|[^\t]+/g, expand), style }));
}

function timestampOf({ paragraph, start }: Row, looks: Looks): Span {
  const time = start === 0 ? clockTime(paragraph.parts[0].line.time) : "";
  return { text: time.padEnd(TIMESTAMP_COLUMNS), style: looks.faint };
}

/** Rows as text and SGR. The codes are made afresh from parsed styles: none of the game's reaches xterm. */
export function paintRows(
  rows: readonly Row[],
  frame: Frame,
  marks: Marks,
  looks: Looks,
): string[] {
  let current: { paragraph: Paragraph; spans: Span[]; marks: Mark[] } | undefined;
  return rows.map((row) => {
    const { paragraph } = row;
    if (current?.paragraph !== paragraph) {
      current = {
        paragraph,
        spans: spansOf(paragraph, looks),
        marks: marksOf(paragraph, marks, looks),
      };
    }
    const { start, end } = visibleStretch(row, frame);
    let spans = sliceSpans(current.spans, start, end);
    for (const mark of current.marks) {
      if (mark.start >= end || mark.end <= start) continue;
      spans = restyle(spans, { start: mark.start - start, end: mark.end - start }, mark.style);
    }
    if (start > row.start) {
      const covered = fitColumns(paragraph.text, start, 1).end - start;
      spans = [{ text: covered > 0 ? "«" : "", style: looks.echo }, ...sliceSpans(spans, covered)];
    }
    spans = expandTabs(spans);
    if (frame.timestamps) spans.unshift(timestampOf(row, looks));
    if (end < row.end) spans.push({ text: "»", style: looks.echo });
    return spansToSgr(spans);
  });
}
