import { sql, type Expression, type SqlBool } from "kysely";
import { nameKey } from "../name-key";

/** The form in which a search and what it looks through are compared. */
export function fold(text: string): string {
  // PostgreSQL refuses a NUL anywhere in text.
  return nameKey(text).replaceAll("\0", "");
}

/** Whether a column of folded text holds the words. `%` and `_` in them stand for themselves. */
export function contains(column: string, words: string): Expression<SqlBool> {
  const pattern = `%${fold(words).replace(/[!%_]/g, "!$&")}%`;
  return sql<SqlBool>`${sql.ref(column)} like ${pattern} escape '!'`;
}
