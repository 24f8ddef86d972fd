import type { ReactNode } from "react";
import { formatDate } from "../lib/format";

/** A date and time in a table, kept on one line where there is room. */
export function When({ at }: { at: number }): ReactNode {
  return (
    <time dateTime={new Date(at).toISOString()} className="xl:text-nowrap">
      {formatDate(at)}
    </time>
  );
}
