import { useDeferredValue, useMemo, useState } from "react";
import { createFinder, findMatches, stepMatch } from "../../lib/find-text";
import type { Finder, Match } from "../../lib/find-text";
import { announce } from "../../stores/announcements";
import type { ReadableLine } from "./reader-line";

export interface Search {
  query: string;
  onQuery: (query: string) => void;
  /** Undefined while there is no query. */
  find: Finder | undefined;
  matches: readonly Match<ReadableLine>[];
  current: Match<ReadableLine> | undefined;
  total: number;
  index: number;
  onStep: (direction: 1 | -1) => void;
}

/** A search through the lines, which starts at the newest match and speaks each that is stepped to. */
export function useSearch(lines: readonly ReadableLine[]): Search {
  const [query, onQuery] = useState("");
  const settled = useDeferredValue(query);
  const find = useMemo(() => (settled === "" ? undefined : createFinder(settled)), [settled]);
  const matches = useMemo(() => (find ? findMatches(lines, find) : []), [lines, find]);
  const [chosen, setChosen] = useState<{ find: Finder | undefined; match: Match<ReadableLine> }>();

  const wanted = chosen?.find === find ? chosen?.match : undefined;
  const found = matches.findIndex(
    ({ line, start }) => line.id === wanted?.line.id && start === wanted.start,
  );
  const index = found === -1 ? matches.length - 1 : found;
  const current = matches[index];

  const onStep = (direction: 1 | -1): void => {
    const match = stepMatch(matches, current, direction);
    if (!match) return;
    setChosen({ find, match });
    announce(match.line.text);
  };
  return { query, onQuery, find, matches, current, total: matches.length, index, onStep };
}
