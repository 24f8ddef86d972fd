export const PACKAGE_NAME = /^[\w.-]{1,128}$/;

/** Far deeper than any game's data, and far short of what overflows `JSON.stringify`. */
const MAX_DEPTH = 32;

export function isTooDeep(data: unknown, depth = 0): boolean {
  if (typeof data !== "object" || data === null) return false;
  return depth >= MAX_DEPTH || Object.values(data).some((inner) => isTooDeep(inner, depth + 1));
}
