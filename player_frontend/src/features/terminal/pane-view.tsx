import { useEffect, useRef, type ReactNode } from "react";
import { combine, type Teardown } from "../../lib/teardown";
import { followLink } from "../../registry/follow-link";
import { useGameContext } from "../../registry/game-context";
import { followMouse } from "./gestures/mouse";
import type { GestureTarget } from "./gestures/target";
import { followTouch } from "./gestures/touch";
import { Pane } from "./pane";
import type { ShownLines } from "./shown-lines";

interface PaneViewProps {
  lines: ShownLines;
  /** The pane to scroll in place of this one. */
  scrolled?: Pane;
  /** It must keep its identity. */
  onOpen?: (pane: Pane) => Teardown;
}

/**
 * Fills its positioned parent, and stays visible when a phone's panel hides the controls around it.
 * Screen readers get the announcer and the review view instead.
 */
export function PaneView({ lines, scrolled, onOpen }: PaneViewProps): ReactNode {
  const { connection } = useGameContext();
  const hostRef = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const host = hostRef.current;
    if (!host?.parentElement) return;
    const pane = new Pane(host, lines);
    const target: GestureTarget = {
      surface: host.parentElement,
      pane,
      scrolled: scrolled ?? pane,
      follow: (link) => followLink(connection, link),
    };
    return combine(
      followMouse(target),
      followTouch(target),
      ...(onOpen ? [onOpen(pane)] : []),
      pane.dispose,
    );
  }, [connection, lines, scrolled, onOpen]);

  return (
    <div
      aria-hidden
      className="bg-page visible absolute inset-0 cursor-text touch-pinch-zoom overflow-hidden select-none"
    >
      <div ref={hostRef} className="absolute inset-y-1.5 right-3 left-2 sm:left-3" />
    </div>
  );
}
