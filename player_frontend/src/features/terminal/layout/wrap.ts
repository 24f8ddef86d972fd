import type { Stretch } from "../../../lib/spans";
import { cellWidth, fitColumns, textWidth } from "./cell-width";

function isBlank(text: string, offset: number): boolean {
  return text[offset] === " " || text[offset] === "\t";
}

function skipBlanks(text: string, from: number): number {
  let offset = from;
  while (isBlank(text, offset)) offset++;
  return offset;
}

/** The last place up to `limit` where a row may end, or `limit` itself in a word that fills the row. */
function lastBreak(text: string, start: number, limit: number): number {
  const firstWord = skipBlanks(text, start);
  for (let offset = limit; offset > firstWord; offset--) {
    // Scripts of wide characters put no spaces between their words.
    if (isBlank(text, offset) || cellWidth(text.codePointAt(offset) ?? 0) === 2) return offset;
  }
  return limit;
}

/** How much of its indent a line must give up to fit, as a title centred for a wider screen does. */
function spareIndent(text: string, columns: number): number {
  if (!text.startsWith("  ") || text.includes("\t")) return 0;
  const excess = textWidth(text.trimEnd()) - columns;
  return excess > 0 && excess <= skipBlanks(text, 0) ? excess : 0;
}

/**
 * Breaks text into rows between words. Text that fits is one row with all its spacing, which is what
 * spares art and tables. The blanks at a break belong to no row. It needs two columns or more.
 */
export function wrap(text: string, columns: number): Stretch[] {
  const rows: Stretch[] = [];
  let start = spareIndent(text, columns);
  do {
    const limit = fitColumns(text, start, columns).end;
    const end = limit === text.length ? limit : lastBreak(text, start, limit);
    rows.push({ start, end });
    start = skipBlanks(text, end);
  } while (start < text.length);
  return rows;
}
