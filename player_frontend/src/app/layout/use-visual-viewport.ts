import { useEffect, useState, type RefObject } from "react";
import { combine, listen } from "../../lib/teardown";
import { isTouchScreen } from "../../lib/viewport";

/** A browser's own bars take less than this, and any keyboard more. */
const KEYBOARD_PX = 150;

/**
 * Fits the element to the part of the screen that an on-screen keyboard leaves, and tells whether
 * one is up. Android shrinks the page by itself; iOS only slides it.
 */
export function useVisualViewport(element: RefObject<HTMLElement | null>): boolean {
  const [keyboardUp, setKeyboardUp] = useState(false);
  useEffect(() => {
    const visual = window.visualViewport;
    const style = element.current?.style;
    if (!visual || !style) return;
    let tallest = { width: 0, height: 0 };
    const fit = (): void => {
      // A pinch shrinks the visual viewport too, and must only magnify.
      if (visual.scale > 1.01) return;
      if (visual.width !== tallest.width || visual.height > tallest.height) {
        tallest = { width: visual.width, height: visual.height };
      }
      style.height = `${visual.height}px`;
      style.top = `${visual.offsetTop}px`;
      setKeyboardUp(isTouchScreen() && tallest.height - visual.height > KEYBOARD_PX);
    };
    fit();
    return combine(listen(visual, "resize", fit), listen(visual, "scroll", fit));
  }, [element]);
  return keyboardUp;
}
