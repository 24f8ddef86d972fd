import { distance } from "fastest-levenshtein";

/** Two neighbouring letters in the wrong order are one slip of the fingers, not two. */
function slips(typed: string, meant: string): number {
  const edits = distance(typed, meant);
  const sameLetters = edits === 2 && [...typed].sort().join("") === [...meant].sort().join("");
  return sameLetters ? 1 : edits;
}

/** The candidate that `typed` is most likely a slip for, in any case. The earliest wins a tie. */
export function closest(typed: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  let fewest = typed.length > 4 ? 3 : 2;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) >= fewest) continue;
    const count = slips(typed.toLowerCase(), candidate.toLowerCase());
    if (count < fewest) [best, fewest] = [candidate, count];
  }
  return best;
}

/** A guess at what was meant where there is a good one, else the general cure. */
export function suggest(
  typed: string,
  candidates: readonly string[],
  otherwise = `Use one of: ${candidates.join(", ")}.`,
): string {
  const meant = closest(typed, candidates);
  return meant ? `Did you mean "${meant}"?` : otherwise;
}
