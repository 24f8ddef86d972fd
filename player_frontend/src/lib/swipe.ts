import { combine, listen, type Teardown } from "./teardown";

const LEAST_PX = 60;

/** Whether the touch began in something that has its own use for a sideways drag. */
function takesDrags(target: EventTarget | null, within: HTMLElement): boolean {
  for (
    let at = target instanceof Element ? target : null;
    at && at !== within;
    at = at.parentElement
  ) {
    if (at.matches("[data-no-swipe], input, [role=tablist]")) return true;
  }
  return false;
}

/** Calls back with 1 for a swipe to the left, which leads on, and with -1 for one to the right. */
export function onSwipe(element: HTMLElement, swiped: (step: 1 | -1) => void): Teardown {
  let start: Touch | undefined;
  const options = { passive: true, capture: true };
  const begin = (event: TouchEvent): void => {
    // On a page that is pinched larger, a drag pans.
    const panning = (window.visualViewport?.scale ?? 1) > 1.01;
    const single = event.touches.length === 1 && !panning && !takesDrags(event.target, element);
    start = single ? event.touches[0] : undefined;
  };
  const finish = (event: TouchEvent): void => {
    const end = event.changedTouches[0];
    if (!start || !end || getSelection()?.isCollapsed === false) return;
    const across = end.clientX - start.clientX;
    const down = end.clientY - start.clientY;
    if (Math.abs(across) > Math.max(LEAST_PX, 2 * Math.abs(down))) swiped(across < 0 ? 1 : -1);
  };
  return combine(
    listen(element, "touchstart", begin, options),
    listen(element, "touchend", finish, options),
  );
}
