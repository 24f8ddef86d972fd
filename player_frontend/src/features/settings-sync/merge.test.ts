import fc from "fast-check";
import { expect, it } from "vitest";
import { merge } from "./merge";

it.each([
  ["keeps a change from each side", { a: 1, b: 1 }, { a: 2, b: 1 }, { a: 1, b: 2 }, { a: 2, b: 2 }],
  ["lets this device win a clash", { a: 1 }, { a: 2 }, { a: 3 }, { a: 2 }],
  ["carries a removal over", { a: 1, b: 1 }, { b: 1 }, { a: 1 }, {}],
  ["prefers a change to a removal", { a: 1 }, {}, { a: 2 }, { a: 2 }],
  [
    "merges inside a setting",
    {},
    { keys: { x: ["F3"] } },
    { keys: { y: [] } },
    { keys: { x: ["F3"], y: [] } },
  ],
  [
    "takes any word for a key",
    {},
    { constructor: 1 },
    { toString: 2 },
    { constructor: 1, toString: 2 },
  ],
])("%s", (_case, base, here, there, merged) => {
  expect(merge(base, here, there)).toEqual(merged);
});

it("gives the other side's settings when one side has changed nothing", () => {
  const values = fc.dictionary(
    fc.constantFrom("a", "b", "c"),
    fc.oneof(fc.nat(3), fc.dictionary(fc.constantFrom("x", "y"), fc.nat(3))),
  );
  fc.assert(
    fc.property(values, values, (base, changed) => {
      expect(merge(base, base, changed)).toEqual(changed);
      expect(merge(base, changed, base)).toEqual(changed);
    }),
  );
});
