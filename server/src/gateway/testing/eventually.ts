import { expect } from "vitest";

/** Polls often, and for as long as an overloaded machine could need. */
export function eventually<Value>(read: () => Value) {
  return expect.poll(read, { interval: 10, timeout: 40_000 });
}
