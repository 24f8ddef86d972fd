import { useEffect, useRef, useState, type ComponentProps, type RefObject } from "react";
import type { ListImperativeAPI } from "react-window";
import { STEPS } from "./use-keyboard-drag";

interface Drawn {
  startIndex: number;
  stopIndex: number;
}

interface RowFocus {
  /** The one row that Tab stops at. */
  tabStop: number;
  listProps: Pick<ComponentProps<"div">, "onFocus" | "onKeyDown"> & {
    onRowsRendered(visible: Drawn, all: Drawn): void;
  };
}

function rowOf(target: EventTarget): number | undefined {
  const row = target instanceof Element ? target.closest("[aria-posinset]") : null;
  return row ? Number(row.getAttribute("aria-posinset")) - 1 : undefined;
}

/** The arrows move between rows, so that Tab gets past a list of any length in two presses. */
export function useRowFocus(listRef: RefObject<ListImperativeAPI | null>, count: number): RowFocus {
  const [current, setCurrent] = useState(0);
  const [drawn, setDrawn] = useState<Drawn>({ startIndex: 0, stopIndex: 0 });
  /** A row that is to have focus, once scrolling has drawn it. */
  const wanted = useRef<number>(undefined);

  useEffect(() => {
    if (wanted.current === undefined) return;
    const row = `[aria-posinset="${wanted.current + 1}"] button`;
    listRef.current?.element?.querySelector<HTMLElement>(row)?.focus();
  });

  return {
    tabStop: Math.min(count - 1, drawn.stopIndex, Math.max(drawn.startIndex, current)),
    listProps: {
      onRowsRendered: (_visible, all) =>
        setDrawn((before) =>
          before.startIndex === all.startIndex && before.stopIndex === all.stopIndex ? before : all,
        ),
      onFocus({ target }) {
        wanted.current = undefined;
        setCurrent((before) => rowOf(target) ?? before);
      },
      onKeyDown(event) {
        const [from, by] = [rowOf(event.target), STEPS.get(event.key)];
        // Alt and an arrow reads a chat channel.
        if (from === undefined || by === undefined || event.altKey) return;
        event.preventDefault();
        const index = Math.min(count - 1, Math.max(0, from + by));
        if (index === from) return;
        wanted.current = index;
        setCurrent(index);
        listRef.current?.scrollToRow({ index });
      },
    },
  };
}
