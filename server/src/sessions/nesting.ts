/** Far beyond any real package, and far short of what overflows `JSON.stringify`. */
export const MAX_NESTING = 64;

export function nestsTooDeeply(value: unknown, levelsLeft = MAX_NESTING): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (levelsLeft === 0) return true;
  return Object.values(value).some((child) => nestsTooDeeply(child, levelsLeft - 1));
}
