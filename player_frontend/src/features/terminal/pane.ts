import { Signal } from "../../lib/signal";
import { combine, type Teardown } from "../../lib/teardown";
import { currentViewport, isTouchScreen } from "../../lib/viewport";
import { showTimestamps } from "../../stores/preferences";
import { getSetting, watchSetting } from "../../stores/settings-store";
import { transcript } from "../../stores/transcript-store";
import { DrawTimer } from "./draw-timer";
import { fitColumns, textWidth } from "./layout/cell-width";
import { Layout, type LayoutOptions, type Row } from "./layout/layout";
import type { Paragraph, Place } from "./layout/paragraph";
import { CLASSIC_WIDTH } from "./layout/prose";
import { useMarksStore } from "./marks-store";
import { paintRows, TIMESTAMP_COLUMNS, visibleStretch, type Frame } from "./screen/paint-row";
import { Screen } from "./screen/screen";
import { reflowProse } from "./settings";
import type { ShownLines } from "./shown-lines";
import { Viewpoint } from "./viewpoint";

/** A screen narrower than this has no room for timestamps. */
const LEAST_TIMESTAMPED_COLUMNS = 24;

/** What lies under a point of the page. */
export interface Hit {
  paragraph: Paragraph;
  /** The offset of the character there, if there is one. */
  character: number | undefined;
  /** The offset of the nearest gap between characters. */
  gap: number;
}

/** One view of the shown lines on a screen of its own. */
export class Pane {
  readonly drawn = new Signal<[]>();
  readonly screen: Screen;
  readonly dispose: Teardown;
  layout: Layout;
  /** The share of its height, from the top, that nothing covers. */
  uncovered = 1;
  /** New output is not drawn, while text is being selected from it. */
  private held = false;
  private pan = 0;
  private readonly viewpoint: Viewpoint;
  private readonly timer = new DrawTimer(() => this.draw());

  constructor(
    host: HTMLElement,
    readonly lines: ShownLines,
  ) {
    this.screen = new Screen(host);
    this.viewpoint = new Viewpoint(lines);
    this.layout = new Layout(lines, this.layoutOptions());
    const { timer } = this;
    this.dispose = combine(
      lines.changed.on((added) => timer.afterOutput(added / this.screen.rows)),
      transcript.cleared.on(() => this.scrollTo(undefined)),
      this.screen.changed.on(timer.now),
      useMarksStore.subscribe(timer.soon),
      watchSetting(showTimestamps, timer.soon),
      watchSetting(reflowProse, timer.soon),
      timer.cancel,
      this.screen.dispose,
    );
  }

  get rows(): readonly Row[] {
    return this.viewpoint.rows;
  }

  get isScrolledBack(): boolean {
    return this.viewpoint.isScrolledBack;
  }

  get frame(): Frame {
    const { columns } = this.screen;
    const timestamps = getSetting(showTimestamps) && columns >= LEAST_TIMESTAMPED_COLUMNS;
    return { columns: columns - (timestamps ? TIMESTAMP_COLUMNS : 0), timestamps, pan: this.pan };
  }

  /** The rows that can be read while it is scrolled back. */
  get pageRows(): number {
    return Math.max(1, Math.floor(this.screen.rows * this.uncovered) - 1);
  }

  /** By how many columns the widest row in sight overflows. */
  get overflow(): number {
    const widths = this.rows
      .filter(({ overflows }) => overflows)
      .map(({ paragraph, end }) => textWidth(paragraph.text.slice(0, end)));
    return Math.max(0, Math.max(...widths) - this.frame.columns);
  }

  scrollBy(rows: number): void {
    this.viewpoint.moveBy(rows);
    this.updateRows();
    this.timer.soon();
  }

  /** Puts the place at the top. Undefined follows the newest output. */
  scrollTo(place: Place | undefined): void {
    this.viewpoint.moveTo(place);
    this.updateRows();
    this.timer.soon();
  }

  panBy(columns: number): void {
    this.pan = Math.max(0, Math.min(this.pan + columns, this.overflow));
    this.timer.soon();
  }

  hold(held: boolean): void {
    this.held = held;
    this.timer.soon();
  }

  hitTest({ clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">): Hit | undefined {
    const { left, top, cellWidth, cellHeight } = this.screen.measure();
    const index = Math.floor((clientY - top) / cellHeight) - this.blankRows;
    const row = this.rows[Math.max(0, Math.min(index, this.rows.length - 1))];
    if (!row) return undefined;
    const { paragraph } = row;
    const { start, end } = visibleStretch(row, this.frame);
    if (index !== this.rows.indexOf(row)) {
      return { paragraph, character: undefined, gap: index < 0 ? start : end };
    }
    const column = (clientX - left) / cellWidth - (this.screen.columns - this.frame.columns);
    const offsetAt = (columns: number): number =>
      Math.min(end, fitColumns(paragraph.text, start, columns).end);
    const character = offsetAt(column);
    return {
      paragraph,
      character: column >= 0 && character < end ? character : undefined,
      gap: offsetAt(column + 0.5),
    };
  }

  /** A phone's text starts at the foot, which the direction pad and the panels leave clear. */
  private get blankRows(): number {
    return currentViewport() === "phone" ? Math.max(0, this.screen.rows - this.rows.length) : 0;
  }

  private layoutOptions(): LayoutOptions {
    const { columns } = this.frame;
    const joinProse = getSetting(reflowProse) && columns < CLASSIC_WIDTH;
    return { columns, joinProse, keepDrawings: joinProse && isTouchScreen() };
  }

  private updateRows(): void {
    const options = this.layoutOptions();
    const { columns, joinProse } = this.layout.options;
    if (options.columns !== columns || options.joinProse !== joinProse) {
      this.layout = new Layout(this.lines, options);
    }
    this.viewpoint.update(this.layout, this.screen.rows);
    this.pan = Math.min(this.pan, this.overflow);
  }

  private draw(): void {
    if (!this.held) this.updateRows();
    const { screen } = this;
    const painted = paintRows(this.rows, this.frame, useMarksStore.getState(), screen.looks);
    screen.show([...Array<string>(this.blankRows).fill(""), ...painted]);
    this.drawn.emit();
  }
}
