import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";

/** Any other name could be a stranger's, pointed at this machine to pass for it (DNS rebinding). */
function isOwnHost(origin: string, host: string | undefined): boolean {
  if (!URL.canParse(origin)) return false;
  const url = new URL(origin);
  const isFixed = url.hostname === "localhost" || isIP(url.hostname.replace(/^\[|\]$/g, "")) !== 0;
  return isFixed && /^https?:$/.test(url.protocol) && url.host === host?.toLowerCase();
}

/** Tells whether a request comes from one of our own pages. One with no Origin does not. */
export function originCheck(publicUrl?: string): (request: IncomingMessage) => boolean {
  const allowed = publicUrl && new URL(publicUrl).origin;
  return ({ headers: { origin, host } }) =>
    origin !== undefined && (allowed ? origin === allowed : isOwnHost(origin, host));
}
