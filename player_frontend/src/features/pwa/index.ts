import type { Teardown } from "../../lib/teardown";

/** The worker fetches the whole shell, which must not compete with the first screen of the game. */
const SETTLE_MS = 2000;

/**
 * A new version's worker waits until no page of the old one is open, so an update never interrupts
 * play, and an old page still finds its own files in the old worker's cache.
 */
export function activate(): Teardown {
  const timer = setTimeout(() => {
    // There is none over plain HTTP, nor in some private windows.
    if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;
    navigator.serviceWorker.register(`${import.meta.env.BASE_URL}sw.js`).catch(console.warn);
  }, SETTLE_MS);
  return () => clearTimeout(timer);
}
