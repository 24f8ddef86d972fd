import type { IncomingMessage } from "node:http";
import type { Logger } from "pino";
import { isInRange, parseAddress } from "../addresses";

/** How many proxies stand in front, or their addresses and ranges. */
export type TrustedProxies = number | readonly string[];

export interface ClientAddresses {
  addressOf(request: IncomingMessage): string;
  /** True once `X-Forwarded-For` has come while no proxy is trusted. */
  forwardedSeen(): boolean;
}

function readAddress(text = ""): string | undefined {
  // Some load balancers add the client's port.
  const bare = text.trim().replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  return parseAddress(bare)?.toString();
}

export function clientAddresses(proxies: TrustedProxies, log: Logger): ClientAddresses {
  const isTrusted = (address: string, hop: number): boolean =>
    typeof proxies === "number"
      ? hop < proxies
      : proxies.some((range) => isInRange(address, range));
  let seen = false;

  function addressOf(request: IncomingMessage): string {
    const header = request.headers["x-forwarded-for"];
    if (header && proxies === 0 && !seen) {
      seen = true;
      log.warn(
        "Requests carry X-Forwarded-For, which is ignored. If a proxy of yours sends them, set --trust-proxy, or all players share its address for limits and bans.",
      );
    }
    // From the right, since a client can put whatever it likes on the left.
    const forwarded = header ? String(header).split(",") : [];
    let address = readAddress(request.socket.remoteAddress);
    for (let hop = 0; address && isTrusted(address, hop); hop++) {
      const next = readAddress(forwarded.pop());
      if (!next) break;
      address = next;
    }
    return address ?? "0.0.0.0";
  }

  return { addressOf, forwardedSeen: () => seen };
}
