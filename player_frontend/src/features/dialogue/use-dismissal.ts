import { useEffect, type RefObject } from "react";
import { combine, listen } from "../../lib/teardown";
import { useDialogueMemory } from "../../stores/dialogue-memory";

const LAYERS = "[role=dialog],[role=menu]";

/** The terminal and the input are part of a conversation, so using them does not dismiss it. */
const STILL_TALKING = `main,${LAYERS}`;

function isWithin(event: Event, selector: string): boolean {
  return event.composedPath().some((node) => node instanceof Element && node.matches(selector));
}

function liesUnder(sheet: HTMLElement | null, target: EventTarget | null): boolean {
  if (!sheet || !(target instanceof Element) || sheet.contains(target)) return false;
  const cover = sheet.getBoundingClientRect();
  const { top, left, width } = target.getBoundingClientRect();
  return top >= cover.top && top < cover.bottom && left + width / 2 > cover.left;
}

/** Puts the sheet away on Escape, on a click elsewhere, or when it would hide the focus. */
export function useDismissal(sheetRef: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const dismiss = (): void => useDialogueMemory.setState({ dismissed: true });
    return combine(
      listen(window, "keydown", (event) => {
        const taken = event.defaultPrevented || event.isComposing || isWithin(event, LAYERS);
        if (event.key === "Escape" && !taken) dismiss();
      }),
      listen(window, "focusin", (event) => {
        if (!isWithin(event, LAYERS) && liesUnder(sheetRef.current, event.target)) dismiss();
      }),
      // In the capture phase, so that the click which brings the sheet back is already past.
      listen(
        window,
        "click",
        (event) => {
          const inside = event.composedPath().some((node) => node === sheetRef.current);
          if (!inside && !isWithin(event, STILL_TALKING)) dismiss();
        },
        { capture: true },
      ),
    );
  }, [sheetRef]);
}
