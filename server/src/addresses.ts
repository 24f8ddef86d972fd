import ipaddr from "ipaddr.js";

type Address = ipaddr.IPv4 | ipaddr.IPv6;
type AddressRange = [Address, number];

/** IPv4 written as `::ffff:a.b.c.d` sits behind this many bits. */
const MAPPED_PREFIX = 96;

/** Undefined for all but whole addresses: the library would read `10.1` as 10.0.0.1. */
export function parseAddress(text: string): Address | undefined {
  const whole = ipaddr.IPv4.isValidFourPartDecimal(text) || ipaddr.IPv6.isValid(text);
  return whole ? ipaddr.process(text.replace(/%.*/, "")) : undefined;
}

function widthOf(address: Address): number {
  return address.kind() === "ipv4" ? 32 : 128;
}

/** Reads an address, or a range such as `203.0.113.0/24`. */
export function parseRange(text: string): AddressRange | undefined {
  const [, host = "", prefix] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  const address = parseAddress(host);
  if (!address) return undefined;
  if (prefix === undefined) return [address, widthOf(address)];
  const mapped = address.kind() === "ipv4" && host.includes(":");
  const bits = Number(prefix) - (mapped ? MAPPED_PREFIX : 0);
  return bits < 0 || bits > widthOf(address) ? undefined : [address, bits];
}

/** The one spelling of a range, whichever of its addresses it was given by. */
export function formatRange([address, bits]: AddressRange): string {
  if (bits === widthOf(address)) return address.toString();
  const family = address.kind() === "ipv4" ? ipaddr.IPv4 : ipaddr.IPv6;
  return `${family.networkAddressFromCIDR(`${address.toString()}/${bits}`).toString()}/${bits}`;
}

export function isInRange(address: string, range: string): boolean {
  const within = parseRange(range);
  const parsed = within && parseAddress(address);
  return parsed !== undefined && parsed.kind() === within?.[0].kind() && parsed.match(within);
}

/** What counts as one address for a limit. One IPv6 subscriber has a whole /64 to choose from. */
export function addressKey(address: string): string {
  const parsed = address.includes(":") ? parseAddress(address) : undefined;
  if (!parsed) return address;
  return parsed.kind() === "ipv4" ? parsed.toString() : formatRange([parsed, 64]);
}

/** How many of something each address has. */
export class AddressCounts {
  private readonly counts = new Map<string, number>();

  of(key: string): number {
    return this.counts.get(key) ?? 0;
  }

  add(key: string, change: 1 | -1): void {
    const count = this.of(key) + change;
    if (count > 0) this.counts.set(key, count);
    else this.counts.delete(key);
  }
}
