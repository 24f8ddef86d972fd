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
