import type { Stretch } from "../../../lib/spans";
import { indexOfLine, type Line, type LineList } from "../../../stores/transcript";
import { textWidth } from "./cell-width";
import { belongTogether, createParagraph, offsetOf, placeAt } from "./paragraph";
import type { Paragraph, Place } from "./paragraph";
import { CLASSIC_WIDTH, isDrawing } from "./prose";
import { wrap } from "./wrap";

export interface LayoutOptions {
  columns: number;
  /** Joins prose that the game wrapped for a wider screen. */
  joinProse: boolean;
  /** Leaves a table or map that is too wide unbroken, to be moved sideways. */
  keepDrawings: boolean;
}

/** One row of the screen: a stretch of a paragraph's text. */
export interface Row extends Stretch {
  paragraph: Paragraph;
  /** It is wider than the screen, which shows only a part of it. */
  overflows?: true;
}

interface Block {
  /** The places in the list of its first line, and of the line after its last. */
  from: number;
  to: number;
  paragraph: Paragraph;
  rows: readonly Row[];
}

/** A few screens' worth. */
const REMEMBERED_PARAGRAPHS = 300;

export function placeOfRow({ paragraph, start }: Row): Place {
  return placeAt(paragraph, start);
}

/**
 * Turns lines into rows, but only those that are asked for. So the cost of a flood or a resize
 * depends on the height of the screen, and not on the length of the transcript.
 */
export class Layout {
  private readonly remembered = new Map<Line, Pick<Block, "paragraph" | "rows">>();

  constructor(
    private readonly lines: LineList,
    readonly options: LayoutOptions,
  ) {}

  /** The newest rows. */
  lastRows(count: number): Row[] {
    return this.rowsBefore(this.lines.length, count);
  }

  /** The row that holds the place, and those after it. */
  rowsFrom(place: Place, count: number): Row[] {
    let block = this.blockAt(indexOfLine(this.lines, place.id));
    let rows = block ? block.rows.slice(rowHolding(block, place)) : [];
    while (block && rows.length < count) {
      block = this.blockAt(block.to);
      rows = rows.concat(block?.rows ?? []);
    }
    return rows.slice(0, count);
  }

  /** The start of the row so many rows below the place, or above it, as far as there are rows. */
  move(place: Place, distance: number): Place {
    const row = distance < 0 ? this.rowAbove(place, -distance) : undefined;
    const reached = row ?? this.rowsFrom(place, Math.max(0, distance) + 1).at(-1);
    return reached ? placeOfRow(reached) : place;
  }

  /** The text as the game sent it, without the breaks that wrapping added. */
  textBetween(start: Place, end: Place): string {
    const texts: string[] = [];
    let block = this.blockAt(indexOfLine(this.lines, start.id));
    while (block && block.paragraph.parts[0].line.id <= end.id) {
      const { paragraph } = block;
      texts.push(paragraph.text.slice(offsetOf(paragraph, start), offsetOf(paragraph, end)));
      block = this.blockAt(block.to);
    }
    return texts.join("\n");
  }

  private rowAbove(place: Place, distance: number): Row | undefined {
    const block = this.blockAt(Math.min(indexOfLine(this.lines, place.id), this.lines.length - 1));
    if (!block) return undefined;
    const within = rowHolding(block, place);
    if (distance <= within) return block.rows[within - distance];
    return this.rowsBefore(block.from, distance - within)[0] ?? block.rows[0];
  }

  private rowsBefore(index: number, count: number): Row[] {
    let rows: Row[] = [];
    let block = this.blockAt(index - 1);
    while (block) {
      rows = block.rows.concat(rows);
      block = rows.length < count ? this.blockAt(block.from - 1) : undefined;
    }
    return rows.slice(-count);
  }

  private joinsPrevious(index: number): boolean {
    const [previous, line] = [this.lines.at(index - 1), this.lines.at(index)];
    return Boolean(previous && line && belongTogether(previous, line, this.options.joinProse));
  }

  private blockAt(index: number): Block | undefined {
    let [from, to] = [index, index + 1];
    while (this.joinsPrevious(from)) from--;
    while (this.joinsPrevious(to)) to++;
    const [first, ...rest] = Array.from({ length: to - from }, (_, step) =>
      this.lines.at(from + step),
    ).filter((line) => line !== undefined);
    if (!first) return undefined;

    let laidOut = this.remembered.get(first);
    if (!laidOut || laidOut.paragraph.parts.at(-1)?.line !== (rest.at(-1) ?? first)) {
      const paragraph = createParagraph(first, rest);
      laidOut = { paragraph, rows: this.breakIntoRows(paragraph, from) };
      if (this.remembered.size >= REMEMBERED_PARAGRAPHS) this.remembered.clear();
      this.remembered.set(first, laidOut);
    }
    return { from, to, ...laidOut };
  }

  private breakIntoRows(paragraph: Paragraph, index: number): Row[] {
    const rows = wrap(paragraph.text, this.options.columns).map((row) => ({ ...row, paragraph }));
    if (rows.length === 1 || !this.options.keepDrawings) return rows;
    // One odd line among prose is more likely someone's chatter, which must not be cut short.
    const inDrawing = this.isDrawn(index) && (this.isDrawn(index - 1) || this.isDrawn(index + 1));
    if (!inDrawing) return rows;
    return [{ paragraph, start: 0, end: paragraph.text.trimEnd().length, overflows: true }];
  }

  private isDrawn(index: number): boolean {
    const line = this.lines.at(index);
    if (line?.kind !== "game" || line.channel !== "main" || line.text.includes("\t")) return false;
    return isDrawing(line.text) && textWidth(line.text.trimEnd()) <= CLASSIC_WIDTH;
  }
}

function rowHolding({ paragraph, rows }: Block, place: Place): number {
  const offset = offsetOf(paragraph, place);
  return Math.max(
    0,
    rows.findLastIndex(({ start }) => start <= offset),
  );
}
