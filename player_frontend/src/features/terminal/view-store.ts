import type { ComponentType } from "react";
import { create } from "zustand";
import { combine, type Teardown } from "../../lib/teardown";
import { indexOfLine } from "../../stores/transcript";
import { transcript } from "../../stores/transcript-store";
import { placeOfRow } from "./layout/layout";
import type { Pane } from "./pane";

/** What the controls around the main pane know of it. */
interface ViewState {
  pane: Pane | undefined;
  /** Drawn over the pane, by code that is fetched later. */
  Overlay?: ComponentType<{ pane: Pane }>;
  scrolledBack: boolean;
  /** Lines that have come since the reader scrolled back. */
  unseen: number;
  /** The share of all lines that is in sight. */
  extent: number;
  /** From 0 at the oldest line to 1 at the newest. */
  position: number;
}

const INITIAL: ViewState = {
  pane: undefined,
  scrolledBack: false,
  unseen: 0,
  extent: 1,
  position: 1,
};

export const useViewStore = create<ViewState>(() => INITIAL);

/** Coarse, so that most new lines change nothing and cost no render. */
function rounded(share: number): number {
  return Math.round(share * 500) / 500;
}

function scrollState(pane: Pane): Pick<ViewState, "extent" | "position"> {
  const { rows, lines } = pane;
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last) return { extent: 1, position: 1 };
  const above = indexOfLine(lines, placeOfRow(first).id);
  const inSight = indexOfLine(lines, placeOfRow(last).id) - above + 1;
  return {
    extent: rounded(Math.min(1, inSight / lines.length)),
    position: pane.isScrolledBack ? rounded(above / Math.max(1, lines.length - inSight)) : 1,
  };
}

export function publishView(pane: Pane): Teardown {
  let unseen = 0;
  useViewStore.setState({ pane });
  return combine(
    transcript.appended.on((lines) => (unseen += lines.length)),
    pane.drawn.on(() => {
      const scrolledBack = pane.isScrolledBack;
      if (!scrolledBack) unseen = 0;
      useViewStore.setState({ scrolledBack, unseen, ...scrollState(pane) });
    }),
    () => useViewStore.setState(INITIAL),
  );
}

/** Scrolls to a share of the way from the oldest line to the newest. */
export function scrollToShare(pane: Pane, share: number): void {
  const { lines } = pane;
  const above = Math.max(0, share) * lines.length * (1 - useViewStore.getState().extent);
  const line = share < 1 ? lines.at(Math.floor(above)) : undefined;
  pane.scrollTo(line && { id: line.id, offset: 0 });
}
