import { Terminal } from "@xterm/xterm";
import { Signal } from "../../../lib/signal";
import { combine, listen, type Teardown } from "../../../lib/teardown";
import { useAppearanceStore } from "../../../stores/appearance-store";
import { cellWidth } from "../layout/cell-width";
import { readLooks, xtermTheme, type Looks } from "./colours";
import { watchFont } from "./font";
import "./screen.css";

const HIDE_CURSOR_AND_NEVER_WRAP = "\x1b[?25l\x1b[?7l";

/** xterm would take the focus, raise a phone's keyboard and keep a selection of its own. */
const WITHHELD_EVENTS = ["mousedown", "mousemove", "auxclick", "contextmenu", "wheel"] as const;

const LEAST_COLUMNS = 12;

function shareWidths(terminal: Terminal): void {
  terminal.options.allowProposedApi = true;
  terminal.unicode.register({
    version: "maid",
    wcwidth: cellWidth,
    // xterm packs a character as its width shifted left, and a bit for joining the one before.
    charProperties(codePoint, preceding) {
      const width = cellWidth(codePoint);
      return width === 0 && preceding > 1 ? preceding | 1 : width << 1;
    },
  });
  terminal.unicode.activeVersion = "maid";
  terminal.options.allowProposedApi = false;
}

/** A grid of cells that fills its host, drawn by xterm. It holds only the rows that are in sight. */
export class Screen {
  /** The size, font or colours have changed, and the rows must be given again. */
  readonly changed = new Signal<[]>();
  readonly dispose: Teardown;
  looks: Looks = readLooks();
  private readonly terminal = new Terminal({ scrollback: 0, disableStdin: true });
  private shown: readonly string[] = [];

  constructor(private readonly host: HTMLElement) {
    const { terminal } = this;
    shareWidths(terminal);
    this.applyColours();
    const unwatchFont = watchFont((font) => {
      terminal.options = font;
      this.fit();
    });
    terminal.open(host);
    terminal.write(HIDE_CURSOR_AND_NEVER_WRAP);
    if (terminal.textarea) Object.assign(terminal.textarea, { disabled: true, hidden: true });
    this.fit();

    const observer = new ResizeObserver(() => this.fit());
    observer.observe(host);
    const withhold = (event: Event): void => event.stopPropagation();
    this.dispose = combine(
      unwatchFont,
      useAppearanceStore.subscribe(() => this.applyColours()),
      ...WITHHELD_EVENTS.map((type) =>
        listen(host, type, withhold, { capture: true, passive: true }),
      ),
      () => observer.disconnect(),
      () => terminal.dispose(),
    );
  }

  get columns(): number {
    return this.terminal.cols;
  }

  get rows(): number {
    return this.terminal.rows;
  }

  /** Where the grid is on the page, and the size of one cell. */
  measure(): { left: number; top: number; cellWidth: number; cellHeight: number } {
    const box = this.host.querySelector(".xterm-screen")?.getBoundingClientRect() ?? new DOMRect();
    return {
      left: box.left,
      top: box.top,
      cellWidth: box.width / this.columns,
      cellHeight: box.height / this.rows,
    };
  }

  /** Each row is text and SGR that fits the width. Only those that differ are written. */
  show(rows: readonly string[]): void {
    const next = Array.from({ length: this.rows }, (_, index) => rows[index] ?? "");
    const changes = next
      .map((row, index) => (row === this.shown[index] ? "" : `\x1b[${index + 1}H\x1b[2K${row}`))
      .join("");
    this.shown = next;
    if (changes !== "") this.terminal.write(changes);
  }

  private fit(): void {
    const { cellWidth: width, cellHeight: height } = this.measure();
    const { clientWidth, clientHeight } = this.host;
    // A host that is hidden keeps the size that it had.
    if (width === 0 || height === 0 || clientHeight === 0) return;
    const columns = Math.max(LEAST_COLUMNS, Math.floor(clientWidth / width));
    const rows = Math.max(1, Math.floor(clientHeight / height));
    if (columns !== this.columns || rows !== this.rows) {
      this.terminal.resize(columns, rows);
      // Narrowing re-wraps rows into a scrollback that is not there, and leaves the last row on top.
      this.terminal.clear();
      this.shown = [];
    }
    this.changed.emit();
  }

  private applyColours(): void {
    const { palette } = useAppearanceStore.getState();
    this.terminal.options = {
      theme: xtermTheme(palette),
      minimumContrastRatio: palette.minimumContrast,
    };
    this.looks = readLooks();
    this.changed.emit();
  }
}
