import type { Stretch } from "./spans";

/** Where the query stands in a text. */
export type Finder = (text: string) => Stretch[];

/** Takes the query as plain text, in any letter case. An empty one finds nothing. */
export function createFinder(query: string): Finder {
  if (query === "") return () => [];
  const pattern = new RegExp(query.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "giu");
  return (text) =>
    text.search(pattern) === -1
      ? []
      : Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({
          start: index,
          end: index + found.length,
        }));
}

export interface Match<Line> extends Stretch {
  line: Line;
}

export function findMatches<Line extends { text: string }>(
  lines: readonly Line[],
  find: Finder,
): Match<Line>[] {
  return lines.flatMap((line) => find(line.text).map((stretch) => ({ ...stretch, line })));
}

/** The match before `current` or after it, going round at the ends. With no `current`, the newest. */
export function stepMatch<Line extends { id: number }>(
  matches: readonly Match<Line>[],
  current: Match<Line> | undefined,
  direction: 1 | -1,
): Match<Line> | undefined {
  if (!current) return matches.at(-1);
  const isBeyond = ({ line, start }: Match<Line>): boolean =>
    (line.id - current.line.id || start - current.start) * direction > 0;
  return direction === 1
    ? (matches.find(isBeyond) ?? matches[0])
    : (matches.findLast(isBeyond) ?? matches.at(-1));
}
