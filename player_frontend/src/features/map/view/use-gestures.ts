import { useEffect, useEffectEvent, useState } from "react";
import { combine, listen } from "../../../lib/teardown";
import { followPlayer, panBy, useMapMemory, ZOOM, zoomBy } from "../map-state";
import { CELL, type Point } from "./shapes";

/** A pointer that moves less than this has clicked. */
const CLICK_PIXELS = 6;
/** Scrolling this many pixels doubles or halves the scale. */
const WHEEL_PIXELS = 400;
const PIXELS_A_LINE = 30;

const KEYS = new Map<string, () => void>([
  ["ArrowUp", () => panBy(0, 1)],
  ["ArrowDown", () => panBy(0, -1)],
  ["ArrowLeft", () => panBy(-1, 0)],
  ["ArrowRight", () => panBy(1, 0)],
  ["+", () => zoomBy(ZOOM.step)],
  ["=", () => zoomBy(ZOOM.step)],
  ["-", () => zoomBy(1 / ZOOM.step)],
  ["Home", followPlayer],
]);

function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/**
 * Drag to pan, wheel or pinch to zoom, and keys for both. `onPick` gets a click's offset from the
 * middle, in pixels. Tells whether a drag is under way.
 */
export function useGestures(element: HTMLElement | null, onPick: (offset: Point) => void): boolean {
  const [dragging, setDragging] = useState(false);
  const pick = useEffectEvent(onPick);

  useEffect(() => {
    if (!element) return;
    const pointers = new Map<number, Point>();
    let moved = false;

    const move = ({ pointerId, clientX, clientY }: PointerEvent): void => {
      const [before, now]: [Point | undefined, Point] = [
        pointers.get(pointerId),
        [clientX, clientY],
      ];
      if (!before || (!moved && distance(before, now) < CLICK_PIXELS)) return;
      moved = true;
      setDragging(true);
      element.setPointerCapture(pointerId);
      pointers.set(pointerId, now);
      const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
      const scale = CELL * useMapMemory.getState().zoom;
      if (other) zoomBy((distance(now, other) || 1) / (distance(before, other) || 1));
      else panBy((before[0] - now[0]) / scale, (now[1] - before[1]) / scale);
    };
    const lift = ({ pointerId }: PointerEvent): void => {
      pointers.delete(pointerId);
      if (pointers.size === 0) setDragging(false);
    };

    return combine(
      listen(element, "pointerdown", ({ pointerId, button, clientX, clientY }) => {
        if (button !== 0) return;
        moved = pointers.size > 0;
        pointers.set(pointerId, [clientX, clientY]);
      }),
      listen(element, "pointermove", move),
      listen(window, "pointerup", lift),
      listen(window, "pointercancel", lift),
      listen(element, "click", ({ clientX, clientY, detail }) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        // The view follows the first step, so a double click's second half would land on another room.
        if (!moved && detail <= 1) pick([clientX - left - width / 2, clientY - top - height / 2]);
      }),
      listen(
        element,
        "wheel",
        (event) => {
          event.preventDefault();
          const pixels =
            event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE);
          zoomBy(2 ** (-pixels / WHEEL_PIXELS));
        },
        { passive: false },
      ),
      listen(element, "keydown", (event) => {
        const run =
          event.ctrlKey || event.metaKey || event.altKey ? undefined : KEYS.get(event.key);
        if (run) event.preventDefault();
        run?.();
      }),
    );
  }, [element]);

  return dragging;
}
