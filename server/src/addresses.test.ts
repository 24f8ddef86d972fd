import { expect, it } from "vitest";
import { addressKey, formatRange, isInRange, parseRange } from "./addresses";

it.each([
  ["203.0.113.7", "203.0.113.7"],
  ["203.0.113.7/32", "203.0.113.7"],
  ["203.0.113.77/24", "203.0.113.0/24"],
  ["::ffff:203.0.113.7", "203.0.113.7"],
  ["::ffff:203.0.113.7/120", "203.0.113.0/24"],
  ["2001:DB8:0:0::1/64", "2001:db8::/64"],
  ["203.0.113", undefined],
  ["203.0.113.7/33", undefined],
  ["203.0.113.*", undefined],
  ["example.org", undefined],
])("reads the range %s as %s", (text, expected) => {
  const range = parseRange(text);
  expect(range && formatRange(range)).toBe(expected);
});

it.each([
  ["203.0.113.7", "203.0.113.77/24", true],
  ["::ffff:203.0.113.7", "203.0.113.7", true],
  ["203.0.114.7", "203.0.113.0/24", false],
  ["2001:db8::1", "203.0.113.0/24", false],
  ["10.0.0.1", "10.1", false],
])("tells whether %s is in %s", (address, range, expected) => {
  expect(isInRange(address, range)).toBe(expected);
});

it.each([
  ["203.0.113.7", "203.0.113.7"],
  ["::ffff:203.0.113.7", "203.0.113.7"],
  ["2001:db8:0:1:2:3:4:5", "2001:db8:0:1::/64"],
])("counts %s as %s", (address, key) => {
  expect(addressKey(address)).toBe(key);
});
