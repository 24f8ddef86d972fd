export interface Occurrence {
  start: number;
  end: number;
  /** The whole match, then each group. */
  captures: string[];
  /** Where the first group starts, given the flag `d`, or else where the match ends. */
  capturedFrom: number;
}

const MOST_OCCURRENCES = 100;

/** The expression needs the flag `g`. */
export function find(expression: RegExp, text: string, every: boolean): Occurrence[] {
  const found: Occurrence[] = [];
  expression.lastIndex = 0;
  for (let match = expression.exec(text); match; match = expression.exec(text)) {
    const end = match.index + match[0].length;
    found.push({
      start: match.index,
      end,
      captures: match.map((part) => part ?? ""),
      capturedFrom: match.indices?.slice(1).find(Boolean)?.[0] ?? end,
    });
    if (!every || match[0] === "" || found.length === MOST_OCCURRENCES) break;
  }
  return found;
}
