/** Checked before a query, since PostgreSQL fails on some text, such as a NUL, that SQLite takes. */
export function isId(text: string): boolean {
  return /^[\w-]{1,64}$/.test(text);
}
