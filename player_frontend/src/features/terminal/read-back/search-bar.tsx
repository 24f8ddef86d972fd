import { IconButton } from "@maid/shared/ui";
import { X } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { FindBar } from "../../../components/line-reader/find-bar";
import { useSearch } from "../../../components/line-reader/use-search";
import { combine } from "../../../lib/teardown";
import type { Line } from "../../../stores/transcript";
import { transcript } from "../../../stores/transcript-store";
import { placeOfRow } from "../layout/layout";
import { comparePlaces, type Place } from "../layout/paragraph";
import { useMarksStore } from "../marks-store";
import { returnToInput } from "../pane-buttons";
import { useViewStore } from "../view-store";
import { useSearchRequests } from "./search-state";

/** Scrolls only if it must, and then puts the place in the middle. */
function reveal(place: Place): void {
  const { pane } = useViewStore.getState();
  const first = pane?.rows[0];
  if (!pane || !first) return;
  const limit = pane.isScrolledBack ? pane.rows[pane.pageRows] : undefined;
  const isAbove = comparePlaces(place, placeOfRow(first)) < 0;
  const isBelow = limit !== undefined && comparePlaces(place, placeOfRow(limit)) >= 0;
  if (isAbove || isBelow) pane.scrollTo(pane.layout.move(place, -Math.floor(pane.pageRows / 2)));
}

function close(): void {
  useSearchRequests.setState(0, true);
  returnToInput();
}

export function SearchBar(): ReactNode {
  const { t } = useTranslation("terminal");
  const requests = useSearchRequests();
  const inputRef = useRef<HTMLInputElement>(null);
  // Taken afresh when the player acts. Live output is highlighted, but does not move the search.
  const [lines, setLines] = useState<readonly Line[]>(() => transcript.lines());
  const search = useSearch(lines);
  const { find, current } = search;
  const [id, start = 0, end = 0] = [current?.line.id, current?.start, current?.end];

  useEffect(() => {
    inputRef.current?.focus();
    inputRef.current?.select();
  }, [requests]);
  useEffect(() => {
    const currentMatch =
      id === undefined ? undefined : { start: { id, offset: start }, end: { id, offset: end } };
    useMarksStore.setState({ find, currentMatch });
    if (currentMatch) reveal(currentMatch.start);
    return combine(
      transcript.cleared.on(() => setLines([])),
      () => useMarksStore.setState({ find: undefined, currentMatch: undefined }),
    );
  }, [find, id, start, end]);

  const afresh =
    <Value,>(act: (value: Value) => void) =>
    (value: Value): void => {
      act(value);
      setLines(transcript.lines());
    };
  return (
    <div className="bg-surface touch:p-1 flex shrink-0 border-t px-2 py-1.5">
      <FindBar
        {...search}
        inputRef={inputRef}
        onQuery={afresh(search.onQuery)}
        onStep={afresh(search.onStep)}
        onEscape={close}
      >
        <IconButton icon={X} label={t("search.close")} onClick={close} />
      </FindBar>
    </div>
  );
}
