import type { Dialect } from "./dialect";

const ARTICLE = /^(?:an?|the|some)\s+/i;
const MEASURE = /^(?:\S+ ){0,3}?(?:pair|set|suit|piece|pile|loaf|slice|bunch|coil)s? of /i;
const AFTER_NOUN = /,| (?:of|the|with|from|named|in|on) /i;
const MAX_NAME_LENGTH = 200;

/** What a command should call a thing. Undefined when its id will do. */
export function keywordFor(name: string, dialect: Dialect): string | undefined {
  if (dialect.keyword === "id") return undefined;
  const bare = name
    .slice(0, MAX_NAME_LENGTH)
    .replace(/\([^)]*\)|\[[^\]]*\]/g, "")
    .trim()
    .replace(ARTICLE, "");
  if (dialect.keyword === "name") return bare || undefined;
  const [phrase = ""] = bare.replace(MEASURE, "").split(AFTER_NOUN);
  return phrase
    .match(/[\p{L}\p{N}][\p{L}\p{N}'-]*/gu)
    ?.at(-1)
    ?.toLowerCase();
}
