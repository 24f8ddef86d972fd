import { stripSgr } from "@maid/shared/protocol";
import { Signal } from "../../../lib/signal";

/** Stands in for xterm, which needs a browser's layout. A cell is 10 by 20 pixels. */
export class Screen {
  changed = new Signal<[]>();
  columns = 30;
  rows = 4;
  painted: readonly string[] = [];
  looks = { faint: { fg: 8 }, echo: { fg: 4 }, selection: { bg: 4 }, match: { bg: 3 } };
  dispose = () => {};

  get text() {
    return this.painted.map(stripSgr);
  }

  measure() {
    return { left: 0, top: 0, cellWidth: 10, cellHeight: 20 };
  }

  show(rows: readonly string[]) {
    this.painted = rows;
  }
}
