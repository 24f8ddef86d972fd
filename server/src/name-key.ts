/** Two names with one key, such as two that differ only in case, count as the same name. */
export function nameKey(name: string): string {
  return name.normalize("NFKC").trim().toLowerCase();
}
