import ipaddr from "ipaddr.js";

type Address = ipaddr.IPv4 | ipaddr.IPv6;
type AddressRange = [Address, number];

/** IPv4 written as `::ffff:a.b.c.d` sits behind this many bits. */
const MAPPED_PREFIX = 96;

/** Undefined for all but whole addresses: the library would read `10.1` as 10.0.0.1. */
function parseAddress(text: string): Address | undefined {
  const whole = ipaddr.IPv4.isValidFourPartDecimal(text) || ipaddr.IPv6.isValid(text);
  return whole ? ipaddr.process(text.replace(/%.*/, "")) : undefined;
}

/** Reads an address or a CIDR range. */
export function parseRange(text: string): AddressRange | undefined {
  const [, host = "", prefix] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  const address = parseAddress(host);
  if (!address) return undefined;
  const width = widthOf(address);
  if (prefix === undefined) return [address, width];
  const mapped = address.kind() === "ipv4" && host.includes(":");
  const bits = Number(prefix) - (mapped ? MAPPED_PREFIX : 0);
  if (bits < 0 || bits > width) return undefined;
  const family = address.kind() === "ipv4" ? ipaddr.IPv4 : ipaddr.IPv6;
  return [family.networkAddressFromCIDR(`${address.toString()}/${bits}`), bits];
}

export function formatRange([address, bits]: AddressRange): string {
  return bits === widthOf(address) ? address.toString() : `${address.toString()}/${bits}`;
}

function widthOf(address: Address): number {
  return address.kind() === "ipv4" ? 32 : 128;
}
