import { useEffect } from "react";
import { api } from "./api";

const RENEW_AFTER_MS = 5 * 60_000;

/** Renews the hour-long token while someone is at work. A console left alone signs itself out. */
export function useKeepAlive(): void {
  useEffect(() => {
    let renewedAt = 0;
    const renew = (): void => {
      if (Date.now() - renewedAt < RENEW_AFTER_MS) return;
      renewedAt = Date.now();
      api("/auth/refresh", { method: "POST" }).catch(() => (renewedAt = 0));
    };
    const listening = new AbortController();
    // A screen reader in browse mode sends clicks and moves focus, but sends no key.
    for (const activity of ["click", "keydown", "focusin", "wheel"]) {
      document.addEventListener(activity, renew, { passive: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}
