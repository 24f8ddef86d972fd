/** The form in which a search compares text: without case or accents. */
export function fold(text: string): string {
  const plain = /[^ -~]/.test(text) ? text.normalize("NFD").replace(/\p{M}/gu, "") : text;
  return plain.toLowerCase();
}

/** Tests folded text for every word of a query, in any order. */
export function matcherFor(query: string): (folded: string) => boolean {
  const words = fold(query).split(/\s+/).filter(Boolean);
  return (folded) => words.every((word) => folded.includes(word));
}
