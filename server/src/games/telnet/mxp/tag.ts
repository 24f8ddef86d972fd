/** A tag as written. Entities in its values are not resolved yet. */
export interface Tag {
  /** In lower case, with the `!` of a definition. */
  name: string;
  closing: boolean;
  /** By their names in lower case. */
  named: Map<string, string>;
  /** Values with no name, and flags such as `PROMPT`. */
  positional: { value: string; quoted: boolean }[];
}

const NAME = /^<(\/?)(!?[a-z][\w.-]*)/i;
const ARGUMENT = /(?:([a-z][\w-]{0,40})\s?=\s?)?(?:"([^"]*)"|'([^']*)'|(\S+))/gi;

/** @param source From `<` to `>`. */
export function parseTag(source: string): Tag | undefined {
  const [start, slash, name] = NAME.exec(source) ?? [];
  if (start === undefined || name === undefined) return undefined;
  const tag: Tag = {
    name: name.toLowerCase(),
    closing: slash === "/",
    named: new Map(),
    positional: [],
  };
  for (const [, key, double, single, bare] of source.slice(start.length, -1).matchAll(ARGUMENT)) {
    const value = double ?? single ?? bare ?? "";
    if (key) tag.named.set(key.toLowerCase(), value);
    else tag.positional.push({ value, quoted: bare === undefined });
  }
  return tag;
}

/** The tags of an element's definition, such as `<COLOR red><B>`. */
export function parseTags(source: string): Tag[] {
  const tags = source.match(/<(?:"[^"]*"|'[^']*'|[^"'<>])*>/g) ?? [];
  return tags.flatMap((tag) => parseTag(tag) ?? []);
}

export function hasFlag(tag: Tag, flag: string): boolean {
  return tag.positional.some(({ value, quoted }) => !quoted && value.toLowerCase() === flag);
}

/** The tag's arguments by name, with the unnamed ones taken in the order of `names`. */
export function argumentsOf(
  tag: Tag,
  names: readonly string[],
  flags: readonly string[] = [],
): Map<string, string> {
  const values = new Map(tag.named);
  const free = names.filter((name) => !values.has(name));
  const unnamed = tag.positional.filter(
    ({ value, quoted }) => quoted || !flags.includes(value.toLowerCase()),
  );
  for (const [index, name] of free.entries()) {
    const argument = unnamed[index];
    if (argument) values.set(name, argument.value);
  }
  return values;
}
