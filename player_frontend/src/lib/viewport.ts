import { useCallback, useSyncExternalStore } from "react";
import { combine, listen } from "./teardown";

export type Viewport = "phone" | "tablet" | "desktop";

// A phone on its side is as wide as a tablet, but has no room for a sidebar's height.
const PHONE = "(width < 40rem), (height < 30rem) and (pointer: coarse)";
const DESKTOP = "(width > 64rem)";
/** As the `sideways` variant of the styles. */
export const SIDEWAYS = "(height < 30rem) and (width >= 35rem)";

export function currentViewport(): Viewport {
  if (matchMedia(PHONE).matches) return "phone";
  return matchMedia(DESKTOP).matches ? "desktop" : "tablet";
}

function subscribe(onChange: () => void): () => void {
  return combine(...[PHONE, DESKTOP].map((query) => listen(matchMedia(query), "change", onChange)));
}

export function useViewport(): Viewport {
  return useSyncExternalStore(subscribe, currentViewport);
}

export function useMedia(query: string): boolean {
  return useSyncExternalStore(
    useCallback((onChange: () => void) => listen(matchMedia(query), "change", onChange), [query]),
    () => matchMedia(query).matches,
  );
}

/** Whether focusing a text field would raise an on-screen keyboard. */
export function isTouchScreen(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}
