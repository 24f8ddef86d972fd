import { combine, listen, type Teardown } from "./teardown";

/** A finger that moves less than this has tapped. */
export const TAP_PIXELS = 8;

/**
 * A ref for what a finger drags. After a quick drag Chromium flings the page, even where
 * `touch-action` lets nothing move, and spends the next tap on stopping it.
 */
export function withoutFling(element: Element | null): Teardown | undefined {
  if (!element) return undefined;
  let start: Touch | undefined;
  const claim = (event: TouchEvent): void => {
    const now = event.touches[0];
    if (!start || !now || !event.cancelable) return;
    const moved = Math.hypot(now.clientX - start.clientX, now.clientY - start.clientY);
    if (moved > TAP_PIXELS) event.preventDefault();
  };
  return combine(
    listen(element, "touchstart", (event) => (start = event.touches[0]), { passive: true }),
    listen(element, "touchmove", claim, { passive: false }),
  );
}
