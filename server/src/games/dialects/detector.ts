import type { Dialect } from "./dialect";
import { Fields } from "./fields";
import { DIALECTS } from "./known";

/** A surer dialect than `current` that this package gives away, if there is one. */
export function recognise(name: string, data: unknown, current: Dialect): Dialect | undefined {
  const fields = new Fields(data);
  const surer = DIALECTS.slice(0, DIALECTS.indexOf(current));
  return surer.find((dialect) => dialect.recognises?.(name, fields));
}

/** The dialect of a game that names itself or its codebase. */
export function identify(words: string): Dialect | undefined {
  return DIALECTS.find((dialect) => dialect.codebase?.test(words));
}
