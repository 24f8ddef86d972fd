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

/** `a b2` is the rules `a` and `b`, of which `b` has been edited. */
const rules = (names) => ({
  group: { rules: names.split(" ").map((name) => ({ id: name[0], text: name })) },
});

it.each([
  ["added on both sides", "a", "a b", "a c", "a c b"],
  ["edited on one side and added on the other", "a", "a2", "a c", "a2 c"],
  ["deleted on one side and added on the other", "a b", "b", "a b c", "b c"],
  ["deleted on one side and edited on the other", "a b", "b", "a2 b", "a2 b"],
  ["moved here", "a b", "b a", "a b2 c", "b2 a c"],
  ["moved there", "a b", "a b2 c", "b a", "b2 a c"],
])("keeps the rules of one group that were %s", (_case, base, here, there, merged) => {
  expect(merge(rules(base), rules(here), rules(there))).toEqual(rules(merged));
});

it("takes a list without ids whole", () => {
  expect(merge({ a: [1] }, { a: [2] }, { a: [3] })).toEqual({ a: [2] });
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
