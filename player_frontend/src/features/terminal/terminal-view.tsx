import { useCallback, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { combine } from "../../lib/teardown";
import { useGameContext } from "../../registry/game-context";
import { NO_MARKS, useMarksStore } from "./marks-store";
import type { Pane } from "./pane";
import { CopyButton, LatestButton } from "./pane-buttons";
import { PaneView } from "./pane-view";
import { reportSize } from "./report-size";
import { Scrollbar } from "./scrollbar";
import { ShownLines } from "./shown-lines";
import { UnsentCommands } from "./unsent-commands";
import { publishView, useViewStore } from "./view-store";

export function TerminalView(): ReactNode {
  // The lines at the foot need this feature's texts, and the hook waits for them.
  useTranslation("terminal");
  const { connection } = useGameContext();
  const [lines] = useState(() => new ShownLines());
  const pane = useViewStore((state) => state.pane);
  const Overlay = useViewStore((state) => state.Overlay);
  const onOpen = useCallback(
    (opened: Pane) =>
      combine(lines.follow(), publishView(opened), reportSize(opened, connection), () =>
        useMarksStore.setState(NO_MARKS),
      ),
    [lines, connection],
  );

  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col">
      <div className="relative isolate min-h-8 flex-1 overflow-hidden">
        <PaneView lines={lines} onOpen={onOpen} />
        {pane && (
          <>
            {Overlay && <Overlay pane={pane} />}
            <Scrollbar />

            <CopyButton pane={pane} />
            <LatestButton pane={pane} />
          </>
        )}
      </div>
      <UnsentCommands />
    </div>
  );
}
