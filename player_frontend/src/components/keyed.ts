/** Pairs each entry with a React key that is unique even when a game repeats an id. */
export function keyed<Entry extends { id: string }>(entries: readonly Entry[]): [string, Entry][] {
  const seen = new Map<string, number>();
  return entries.map((entry) => {
    const repeats = seen.get(entry.id) ?? 0;
    seen.set(entry.id, repeats + 1);
    return [`${repeats}:${entry.id}`, entry];
  });
}
