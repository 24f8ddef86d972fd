import { isTouchScreen, useViewport } from "../lib/viewport";

/** In pixels, for a list that must know it: a finger's size wherever the `touch:` variant holds. */
export function useRowHeight(): number {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize) || 16;
  return rem * (useViewport() === "phone" || isTouchScreen() ? 2.75 : 1.75);
}
