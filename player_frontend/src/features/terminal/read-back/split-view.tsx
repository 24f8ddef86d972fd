import { useEffect, type ReactNode } from "react";
import { useSetting } from "../../../stores/settings-store";
import type { Pane } from "../pane";
import { PaneView } from "../pane-view";
import { splitView } from "../settings";
import { useViewStore } from "../view-store";

const LIVE_SHARE = 0.35;

/** With fewer rows, as above a phone's keyboard, neither half could be read. */
const LEAST_ROWS = 12;

/** While the reader is scrolled back, live output goes on over the foot of the pane. */
export function SplitView({ pane }: { pane: Pane }): ReactNode {
  const hasRoom = useViewStore(() => pane.screen.rows >= LEAST_ROWS);
  const enabled = useSetting(splitView) && hasRoom;
  const scrolledBack = useViewStore((state) => state.scrolledBack);
  useEffect(() => {
    pane.uncovered = enabled ? 1 - LIVE_SHARE : 1;
  }, [pane, enabled]);
  if (!enabled || !scrolledBack) return null;

  return (
    <div
      className="border-accent absolute inset-x-0 bottom-0 z-5 border-t-2"
      style={{ height: `${LIVE_SHARE * 100}%` }}
    >
      <PaneView lines={pane.lines} scrolled={pane} />
    </div>
  );
}
