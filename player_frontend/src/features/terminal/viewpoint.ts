import type { LineList } from "../../stores/transcript";
import { placeOfRow, type Layout, type Row } from "./layout/layout";
import type { Place } from "./layout/paragraph";

/** Which rows a pane shows: the newest, or those from a place that the reader has scrolled to. */
export class Viewpoint {
  /** The rows in sight, as of the last `update`. */
  rows: readonly Row[] = [];
  private top: Place | undefined;
  /** The reader has moved since the last `update`. */
  private moved = false;
  private layout: Layout | undefined;

  constructor(private readonly lines: LineList) {}

  get isScrolledBack(): boolean {
    return this.top !== undefined;
  }

  /** Undefined follows the newest output. */
  moveTo(top: Place | undefined): void {
    this.top = top;
    this.moved = true;
  }

  moveBy(distance: number): void {
    const [first] = this.rows;
    const from = this.top ?? (first && placeOfRow(first));
    if (from && this.layout) this.moveTo(this.layout.move(from, distance));
  }

  update(layout: Layout, height: number): void {
    const [oldest, top] = [this.lines.at(0), this.top];
    const undisturbed = !this.moved && layout === this.layout;
    this.layout = layout;
    this.moved = false;
    // What is being read stays, even when a flood has pushed it out of the transcript.
    if (top && oldest && top.id < oldest.id && undisturbed) return;

    const rows = top ? layout.rowsFrom(top, height + 1) : [];
    if (rows.length <= height) this.top = undefined;
    this.rows = this.top ? rows.slice(0, height) : layout.lastRows(height);
  }
}
