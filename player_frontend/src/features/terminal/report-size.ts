import type { Connection } from "../../connection/connection";
import { combine, type Teardown } from "../../lib/teardown";
import type { Pane } from "./pane";

/** Dragging a divider passes through many sizes, and the game needs only the last. */
const SETTLE_MS = 200;

/** Tells the game how much room its text has, now and after each change. */
export function reportSize(pane: Pane, connection: Connection): Teardown {
  const size = (): { cols: number; rows: number } => ({
    cols: pane.frame.columns,
    rows: pane.screen.rows,
  });
  let latest = size();
  let timer: ReturnType<typeof setTimeout> | undefined;
  connection.setTerminal(latest);
  return combine(
    pane.drawn.on(() => {
      const { cols, rows } = size();
      if (cols === latest.cols && rows === latest.rows) return;
      latest = { cols, rows };
      clearTimeout(timer);
      timer = setTimeout(() => connection.setTerminal(latest), SETTLE_MS);
    }),
    () => clearTimeout(timer),
  );
}
