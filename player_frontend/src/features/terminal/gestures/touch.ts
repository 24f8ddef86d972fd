import { combine, listen, type Teardown } from "../../../lib/teardown";
import { useMarksStore } from "../marks-store";
import { linkAt } from "./link-at";
import { glide, speedAt, type Sample } from "./momentum";
import { clearSelection, dragSelection, type SelectionDrag } from "./selection";
import { inWholeSteps } from "./steps";
import type { GestureTarget } from "./target";

const LONG_PRESS_MS = 500;
/** How far a finger may wander, in pixels, and still be tapping or pressing. */
const SLOP = 8;

/** One finger, from when it lands until it lifts. */
class Stroke {
  /** `passed` is a sideways swipe with nothing to move, which is left to the page. */
  kind: "tap" | "scroll" | "pan" | "select" | "passed" = "tap";
  readonly samples: Sample[] = [];
  readonly scroll: (pixels: number) => void;
  private readonly pan: (pixels: number) => void;
  private readonly timer: ReturnType<typeof setTimeout>;
  private last: PointerEvent;
  private selection: SelectionDrag | undefined;

  constructor(
    private readonly target: GestureTarget,
    readonly down: PointerEvent,
  ) {
    const { pane, scrolled } = target;
    const { cellWidth, cellHeight } = pane.screen.measure();
    const scrollRows = inWholeSteps((rows) => scrolled.scrollBy(rows));
    const panColumns = inWholeSteps((columns) => pane.panBy(columns));
    this.scroll = (pixels) => scrollRows(-pixels / cellHeight);
    this.pan = (pixels) => panColumns(-pixels / cellWidth);
    this.last = down;
    this.timer = setTimeout(() => {
      if (this.kind !== "tap") return;
      this.kind = "select";
      this.selection = dragSelection(pane, down, { unit: "word", scrolls: pane === scrolled });
    }, LONG_PRESS_MS);
  }

  move(event: PointerEvent): void {
    const [across, down] = [event.clientX - this.last.clientX, event.clientY - this.last.clientY];
    if (this.kind === "tap") {
      if (Math.hypot(across, down) < SLOP) return;
      const sideways = this.target.pane.overflow > 0 ? "pan" : "passed";
      this.kind = Math.abs(down) >= Math.abs(across) ? "scroll" : sideways;
    }
    this.last = event;
    this.samples.push({ time: event.timeStamp, position: event.clientY });
    if (this.kind === "scroll") this.scroll(down);
    else if (this.kind === "pan") this.pan(across);
    else this.selection?.moveTo(event);
  }

  end(): void {
    clearTimeout(this.timer);
    this.selection?.end();
  }
}

/** A swipe scrolls with momentum or moves a wide table, a long press selects, and a tap follows a link. */
export function followTouch(target: GestureTarget): Teardown {
  const { surface, pane } = target;
  let stroke: Stroke | undefined;
  let stopGliding: Teardown | undefined;
  let caughtGliding = false;
  let claimed = false;

  const abandon = (): void => {
    stroke?.end();
    stopGliding?.();
    stroke = stopGliding = undefined;
  };
  const land = (event: PointerEvent): void => {
    caughtGliding = stopGliding !== undefined;
    abandon();
    // A second finger means a pinch, which is the browser's.
    if (event.pointerType !== "mouse" && event.isPrimary) stroke = new Stroke(target, event);
  };
  const tap = (event: PointerEvent): void => {
    if (useMarksStore.getState().selection) return clearSelection();
    const link = linkAt(pane, event);
    if (link) target.follow(link);
  };
  const lift = (event: PointerEvent): void => {
    if (!stroke) return;
    const { kind, samples, scroll } = stroke;
    claimed = kind === "pan" || kind === "select";
    abandon();
    if (kind === "tap" && !caughtGliding) tap(event);
    if (kind === "scroll") {
      const speed = speedAt(event.timeStamp, samples);
      stopGliding = glide(speed, scroll, () => (stopGliding = undefined));
    }
  };
  // Chromium would start a fling of its own, which moves nothing but swallows the next tap.
  const preventFling = (event: Event): void => {
    if (stroke && stroke.kind !== "tap" && event.cancelable) event.preventDefault();
  };
  // What the terminal has used must not also count as a swipe to the next panel.
  const keepIfClaimed = (event: Event): void => {
    if (claimed) event.stopPropagation();
    claimed = false;
  };

  return combine(
    listen(surface, "pointerdown", land),
    listen(surface, "pointermove", (event) => stroke?.move(event)),
    listen(surface, "pointerup", lift),
    listen(window, "touchend", keepIfClaimed, { capture: true, passive: true }),
    listen(surface, "touchmove", preventFling, { passive: false }),
    listen(surface, "pointercancel", abandon),
    listen(surface, "contextmenu", (event) => stroke && event.preventDefault(), { capture: true }),
    abandon,
  );
}
