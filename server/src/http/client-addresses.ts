import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import type { Logger } from "pino";

/** How many proxies stand in front, or their addresses and ranges. */
export type TrustedProxies = number | readonly string[];

type Address = ipaddr.IPv4 | ipaddr.IPv6;

export interface ClientAddresses {
  addressOf(request: IncomingMessage): string;
  /** True once `X-Forwarded-For` has come while no proxy is trusted. */
  forwardedSeen(): boolean;
}

function parseAddress(text: string): Address | undefined {
  // Some load balancers add the client's port.
  const bare = text.trim().replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  return isIP(bare) && ipaddr.isValid(bare) ? ipaddr.process(bare) : undefined;
}

function trustIn(proxies: TrustedProxies): (address: Address, hop: number) => boolean {
  if (typeof proxies === "number") return (_address, hop) => hop < proxies;
  const ranges = proxies.map((range) =>
    ipaddr.parseCIDR(range.includes("/") ? range : `${range}/${range.includes(":") ? 128 : 32}`),
  );
  return (address) =>
    ranges.some((range) => range[0].kind() === address.kind() && address.match(range));
}

export function clientAddresses(proxies: TrustedProxies, log: Logger): ClientAddresses {
  const isTrusted = trustIn(proxies);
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
    let address = parseAddress(request.socket.remoteAddress ?? "");
    for (let hop = 0; address && isTrusted(address, hop); hop++) {
      const next = parseAddress(forwarded.pop() ?? "");
      if (!next) break;
      address = next;
    }
    return address?.toString() ?? "0.0.0.0";
  }

  return { addressOf, forwardedSeen: () => seen };
}
