const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}_'-]+[\p{L}\p{M}\p{N}]/gu;

/** The words in the texts that go on from `start`, in any letter case, latest first. */
export function wordsStarting(start: string, texts: readonly string[]): string[] {
  // What comes before a name, as in `2.goblin` or `"Hello`, stays in front of it.
  const [, lead = "", stem = ""] = /^(.*?)([\p{L}\p{M}\p{N}_'-]*)$/u.exec(start) ?? [];
  const wanted = stem.toLowerCase();
  if (wanted === "") return [];
  const words = new Map<string, string>();
  for (const text of texts.toReversed()) {
    for (const word of text.match(WORD) ?? []) {
      const key = word.toLowerCase();
      if (key.startsWith(wanted) && key !== wanted && !words.has(key)) words.set(key, lead + word);
    }
  }
  return [...words.values()];
}
