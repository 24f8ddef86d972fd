type Values = Readonly<Record<string, unknown>>;

function isPlainObject(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Equal as JSON, in whatever order the keys stand. */
export function isSame(one: unknown, other: unknown): boolean {
  if (!isPlainObject(one) || !isPlainObject(other))
    return JSON.stringify(one) === JSON.stringify(other);
  return [...Object.keys(one), ...Object.keys(other)].every((key) =>
    isSame(own(one, key), own(other, key)),
  );
}

function own(values: Values, key: string): unknown {
  return Object.hasOwn(values, key) ? values[key] : undefined;
}

/** A list of things that each have an id of their own, such as a group's rules, by id and in order. */
function byId(list: unknown): Map<unknown, unknown> | undefined {
  if (!Array.isArray(list)) return undefined;
  const items = new Map(list.map((item) => [isPlainObject(item) ? item.id : undefined, item]));
  return items.size === list.length && !items.has(undefined) ? items : undefined;
}

/** The order is that of the side which has moved something, and then come the other's additions. */
function mergeLists(base: unknown, here: unknown, there: unknown): unknown[] | undefined {
  const [before = new Map(), ours, theirs] = [base, here, there].map(byId);
  if (!ours || !theirs) return undefined;
  const unmoved = isSame(
    [...ours.keys()].filter((id) => before.has(id)),
    [...before.keys()].filter((id) => ours.has(id)),
  );
  const ids = unmoved ? [...theirs.keys(), ...ours.keys()] : [...ours.keys(), ...theirs.keys()];
  return [...new Set(ids)]
    .map((id) => mergeValue(before.get(id), ours.get(id), theirs.get(id)))
    .filter((item) => item !== undefined);
}

function mergeValue(base: unknown, here: unknown, there: unknown): unknown {
  if (isSame(here, there)) return here;
  if (isSame(here, base)) return there;
  if (isSame(there, base)) return here;
  if (isPlainObject(here) && isPlainObject(there))
    return merge(isPlainObject(base) ? base : {}, here, there);
  // A change is worth more than a removal: it may be an hour's work on a group of rules.
  return mergeLists(base, here, there) ?? here ?? there;
}

/** Keeps what each side has changed since `base`. Where both changed the same value, `here` wins. */
export function merge(base: Values, here: Values, there: Values): Values {
  const keys = new Set([...Object.keys(here), ...Object.keys(there)]);
  const entries = [...keys].map(
    (key) => [key, mergeValue(own(base, key), own(here, key), own(there, key))] as const,
  );
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
