import { combine, listen, type Teardown } from "../../../lib/teardown";
import { comparePlaces, placeAt } from "../layout/paragraph";
import { useMarksStore, type Range } from "../marks-store";
import type { Hit, Pane } from "../pane";

export type Unit = "character" | "word" | "paragraph";
export type Point = Pick<MouseEvent, "clientX" | "clientY">;

const WORD_CHARACTER = /[\p{L}\p{M}\p{N}_'#@-]/u;
const AUTO_SCROLL_MS = 50;

function rangeAt({ paragraph, character, gap }: Hit, unit: Unit): Range {
  const { text } = paragraph;
  let [start, end] = unit === "paragraph" ? [0, text.length] : [gap, gap];
  if (unit === "word" && character !== undefined) {
    [start, end] = [character, character];
    while (WORD_CHARACTER.test(text.charAt(start - 1))) start--;
    while (WORD_CHARACTER.test(text.charAt(end))) end++;
  }
  return { start: placeAt(paragraph, start), end: placeAt(paragraph, end) };
}

function spanning(one: Range, other: Range): Range | undefined {
  const start = comparePlaces(one.start, other.start) < 0 ? one.start : other.start;
  const end = comparePlaces(one.end, other.end) > 0 ? one.end : other.end;
  return comparePlaces(start, end) < 0 ? { start, end } : undefined;
}

export function clearSelection(): void {
  if (useMarksStore.getState().selection) useMarksStore.setState({ selection: undefined });
}

export function selectedText(pane: Pane): string {
  const { selection } = useMarksStore.getState();
  return selection ? pane.layout.textBetween(selection.start, selection.end) : "";
}

export interface SelectionDrag {
  moveTo(point: Point): void;
  end(): void;
}

/**
 * Selects by places in the transcript, so the selection outlasts new output, scrolling and resizing.
 * With `scrolls`, dragging past the top or the foot scrolls the pane.
 */
export function dragSelection(
  pane: Pane,
  from: Point,
  { unit, extend, scrolls }: { unit: Unit; extend?: boolean; scrolls: boolean },
): SelectionDrag {
  let anchor = extend ? useMarksStore.getState().selection : undefined;
  let point = from;
  const select = (): void => {
    const hit = pane.hitTest(point);
    if (!hit) return;
    const range = rangeAt(hit, unit);
    anchor ??= range;
    useMarksStore.setState({ selection: spanning(anchor, range) });
  };
  const scrollAtEdge = (): void => {
    const { top, cellHeight } = pane.screen.measure();
    const row = (point.clientY - top) / cellHeight;
    const beyond = row < 0 ? Math.floor(row) : Math.max(0, Math.ceil(row - pane.screen.rows));
    if (beyond === 0 || point === from) return;
    pane.scrollBy(beyond);
    select();
  };
  const timer = scrolls ? setInterval(scrollAtEdge, AUTO_SCROLL_MS) : undefined;
  pane.hold(true);
  select();
  return {
    moveTo(next) {
      point = next;
      select();
    },
    end() {
      clearInterval(timer);
      pane.hold(false);
    },
  };
}

/**
 * Makes the text the browser's own selection, in an element out of sight, so that every way to copy
 * works. When the browser's selection goes elsewhere, as it does on typing, the terminal's ends.
 */
export function mirrorSelection(text: string): void {
  const mirror = document.createElement("pre");
  mirror.className = "fixed top-0 left-0 size-px overflow-hidden opacity-0 select-text";
  mirror.ariaHidden = "true";
  mirror.textContent = text;
  document.body.append(mirror);
  getSelection()?.selectAllChildren(mirror);
  const isMirrored = (): boolean => mirror.contains(getSelection()?.anchorNode ?? null);
  const stop: Teardown = combine(
    listen(document, "selectionchange", () => isMirrored() || clearSelection()),
    listen(document, "focusin", ({ target }) => {
      if (target instanceof HTMLInputElement) clearSelection();
    }),
    // Plain text only: the browser would add the mirror's invisible styles to what is pasted.
    listen(document, "copy", (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    }),
    useMarksStore.subscribe(({ selection }, before) => selection === before.selection || stop()),
    () => mirror.remove(),
  );
}
