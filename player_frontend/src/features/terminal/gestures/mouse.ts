import { describeLink } from "../../../lib/links";
import { combine, listen, type Teardown } from "../../../lib/teardown";
import { focusInput } from "../../../registry/input";
import { linkAt } from "./link-at";
import { dragSelection, mirrorSelection, selectedText, type Unit } from "./selection";
import { inWholeSteps } from "./steps";
import type { GestureTarget } from "./target";

const UNITS_BY_CLICKS: Unit[] = ["character", "word", "paragraph"];

// The screen stops these events on their way down, before xterm sees them.
const CAPTURE = { capture: true, passive: false };

function followWheel({ surface, pane, scrolled }: GestureTarget): Teardown {
  const scroll = inWholeSteps((rows) => scrolled.scrollBy(rows));
  const pan = inWholeSteps((columns) => pane.panBy(columns));
  const onWheel = (event: WheelEvent): void => {
    // With Ctrl, the wheel zooms the page.
    if (event.ctrlKey) return;
    event.preventDefault();
    const { cellWidth, cellHeight } = pane.screen.measure();
    const rowsPerUnit = [1 / cellHeight, 1, scrolled.pageRows][event.deltaMode] ?? 0;
    scroll(event.deltaY * rowsPerUnit);
    pan(event.deltaX / cellWidth);
  };
  return listen(surface, "wheel", onWheel, CAPTURE);
}

/** The wheel scrolls, dragging selects, and a click follows a link or returns to the input. */
export function followMouse(target: GestureTarget): Teardown {
  const { surface, pane, scrolled } = target;
  let endDrag: Teardown | undefined;
  // A tap is followed by mouse events of the browser's making.
  let isMouse = true;

  const startDrag = (down: MouseEvent): void => {
    if (!isMouse || down.button !== 0) return;
    endDrag?.();
    const link = linkAt(pane, down);
    const unit = UNITS_BY_CLICKS[Math.min(down.detail, 3) - 1] ?? "character";
    const drag = dragSelection(pane, down, {
      unit,
      extend: down.shiftKey,
      scrolls: pane === scrolled,
    });
    const release = (): void => {
      endDrag?.();
      const text = selectedText(pane);
      if (text !== "") return mirrorSelection(text);
      focusInput();
      if (link) target.follow(link);
    };
    endDrag = combine(
      listen(window, "mousemove", drag.moveTo, CAPTURE),
      listen(window, "mouseup", release, CAPTURE),
      drag.end,
      () => (endDrag = undefined),
    );
  };
  const showLink = (event: MouseEvent): void => {
    const link = linkAt(pane, event);
    surface.style.cursor = link ? "pointer" : "";
    surface.title = link ? describeLink(link) : "";
  };

  return combine(
    followWheel(target),
    listen(surface, "pointerdown", ({ pointerType }) => (isMouse = pointerType === "mouse")),
    listen(surface, "mousedown", startDrag, CAPTURE),
    listen(surface, "mousemove", showLink, CAPTURE),
    () => endDrag?.(),
  );
}
