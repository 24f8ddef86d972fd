import { setNonce } from "get-nonce";

/** The page's CSP nonce. Browsers hide the attribute from scripts, but not the property. */
export function cspNonce(): string {
  return document.querySelector<HTMLMetaElement>('meta[property="csp-nonce"]')?.nonce ?? "";
}

/** Lets Radix add the style element that locks scrolling. Call it once, at start-up. */
export function shareNonce(): void {
  setNonce(cspNonce());
}
