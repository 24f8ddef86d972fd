import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import type { Logger } from "pino";

type OriginCheck = (request: IncomingMessage) => boolean;

/** Any other name could be a stranger's, pointed at this machine to pass for it (DNS rebinding). */
function isOwnHost(origin: string, host: string | undefined): boolean {
  if (!URL.canParse(origin)) return false;
  const url = new URL(origin);
  const isFixed = url.hostname === "localhost" || isIP(url.hostname.replace(/^\[|\]$/g, "")) !== 0;
  return isFixed && /^https?:$/.test(url.protocol) && url.host === host?.toLowerCase();
}

/** Tells whether a request comes from one of our own pages. One with no Origin does not. */
export function originCheck(publicUrl?: string): OriginCheck {
  const allowed = publicUrl && new URL(publicUrl).origin;
  return ({ headers: { origin, host } }) =>
    origin !== undefined && (allowed ? origin === allowed : isOwnHost(origin, host));
}

/** Logs the first refusal, which far more often means a missing setting than a stranger's page. */
export function playersOriginCheck(publicUrl: string | undefined, log: Logger): OriginCheck {
  const isAllowed = originCheck(publicUrl);
  let warned = false;
  return (request) => {
    if (isAllowed(request)) return true;
    if (!warned) {
      log.warn(
        { origin: request.headers.origin },
        "A page at this origin was not let into the game. If players use that address, set --public-url to it.",
      );
    }
    warned = true;
    return false;
  };
}
