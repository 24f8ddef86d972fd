import type { IncomingMessage } from "node:http";
import { pino } from "pino";
import { expect, it } from "vitest";
import { clientAddresses } from "./client-addresses";

const request = (remoteAddress: string, forwarded?: string) =>
  ({
    socket: { remoteAddress },
    headers: { "x-forwarded-for": forwarded },
  }) as unknown as IncomingMessage;

it.each([
  ["no proxy", 0, "::ffff:10.0.0.1", "192.0.2.1", "10.0.0.1"],
  ["one proxy", 1, "10.0.0.1", "192.0.2.1", "192.0.2.1"],
  ["a client that writes the header too", 1, "10.0.0.1", "203.0.113.9, 192.0.2.1", "192.0.2.1"],
  ["two proxies", 2, "10.0.0.1", "203.0.113.9, 192.0.2.1, 10.0.0.2", "192.0.2.1"],
  ["a proxy that adds the port", 1, "10.0.0.1", "[2001:DB8::1]:443", "2001:db8::1"],
  ["nonsense in the header", 1, "10.0.0.1", "<script>", "10.0.0.1"],
  ["named proxies", ["10.0.0.0/8", "::1"], "::1", "192.0.2.1:80, 10.0.0.2", "192.0.2.1"],
  ["a proxy named as IPv6 spells it", ["::ffff:10.0.0.1"], "10.0.0.1", "192.0.2.1", "192.0.2.1"],
  ["a stranger among named proxies", ["10.0.0.1"], "203.0.113.9", "192.0.2.1", "203.0.113.9"],
])("finds the address with %s", (_case, proxies, peer, forwarded, expected) => {
  const { addressOf } = clientAddresses(proxies, pino({ level: "silent" }));
  expect(addressOf(request(peer, forwarded))).toBe(expected);
});

it("says once what to set when forwarded addresses are being ignored", () => {
  const logged: string[] = [];
  const addresses = clientAddresses(0, pino({}, { write: (line) => logged.push(line) }));
  addresses.addressOf(request("10.0.0.1"));
  expect(addresses.forwardedSeen()).toBe(false);
  addresses.addressOf(request("10.0.0.1", "192.0.2.1"));
  addresses.addressOf(request("10.0.0.1", "192.0.2.2"));
  expect(addresses.forwardedSeen()).toBe(true);
  expect(logged).toEqual([expect.stringContaining("--trust-proxy")]);
});
