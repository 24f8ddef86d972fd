import { Checkbox, EmptyState } from "@maid/shared/ui";
import clsx from "clsx";
import { ScrollText } from "lucide-react";
import { useDeferredValue, useEffect, useMemo, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { listen } from "../../lib/teardown";
import { useAppearanceStore } from "../../stores/appearance-store";
import { fontSize, screenReaderMode, showTimestamps } from "../../stores/preferences";
import { useSetting } from "../../stores/settings-store";
import { FindBar } from "./find-bar";
import type { ReadableLine, ReaderLook } from "./reader-line";
import { ReaderText } from "./reader-text";
import { useSearch } from "./use-search";

/** With more matches than this, only those near the current one are marked. */
const MOST_MARKED = 2000;

interface LineReaderProps {
  label: string;
  lines: readonly ReadableLine[];
  /** The line to read from, which takes the focus. By default, the last that has text. */
  startId?: number;
  /** It must keep its identity. */
  follow?: ReaderLook["follow"];
}

/** Lines as real text that can be searched, selected and read by a screen reader. It fills a flex column. */
export function LineReader({ label, lines, startId, follow }: LineReaderProps): ReactNode {
  const { t } = useTranslation("line-reader");
  const search = useSearch(lines);
  const { find, matches, current } = search;
  const [filtered, setFiltered] = useState(false);
  const [wrapped, setWrapped] = useState(true);
  const textRef = useRef<HTMLDivElement>(null);
  const inputRef = useRef<HTMLInputElement>(null);
  // The lines around the cursor are drawn at once, and the rest in the background.
  const whole = useDeferredValue(true, false);

  const palette = useAppearanceStore((state) => state.palette);
  const [plain, timestamps] = [useSetting(screenReaderMode), useSetting(showTimestamps)];
  const look = useMemo(
    () => ({ palette: plain ? undefined : palette, timestamps, follow }),
    [plain, palette, timestamps, follow],
  );
  const size = useSetting(fontSize);
  const matching = useMemo(() => new Set(matches.map(({ line }) => line)), [matches]);
  const shown = useMemo(
    () => (filtered && find ? [...matching] : lines),
    [filtered, find, matching, lines],
  );
  const cursorId = current?.line.id ?? startId ?? lines.findLast(({ text }) => text.trim())?.id;
  const cursorStart = current?.start;
  const cursor = useMemo(
    () => (cursorId === undefined ? undefined : { id: cursorId, start: cursorStart }),
    [cursorId, cursorStart],
  );

  const cursorLine = (): HTMLElement | null | undefined =>
    textRef.current?.querySelector<HTMLElement>("[data-cursor]");
  useEffect(() => cursorLine()?.focus(), [startId]);
  useEffect(() => {
    if (cursor?.start !== undefined) cursorLine()?.scrollIntoView({ block: "center" });
  }, [cursor, filtered]);
  useEffect(
    () =>
      listen(document, "keydown", (event) => {
        const text = textRef.current;
        if (!text || !(event.ctrlKey || event.metaKey)) return;
        const key = event.key.toLowerCase();
        if (key === "f") inputRef.current?.select();
        else if (key === "a" && event.target !== inputRef.current) {
          getSelection()?.selectAllChildren(text);
        } else return;
        event.preventDefault();
      }),
    [],
  );

  return (
    <div className="flex min-h-0 flex-1 flex-col">
      <div className="flex flex-wrap items-center gap-x-4 border-b px-3 py-1.5">
        <FindBar {...search} inputRef={inputRef} />
        <Checkbox
          label={t("onlyMatches")}
          checked={filtered}
          onChange={(event) => setFiltered(event.target.checked)}
        />
        <Checkbox
          label={t("wrap")}
          checked={wrapped}
          onChange={(event) => setWrapped(event.target.checked)}
        />
      </div>
      {/* Reversed, it starts at the foot and holds still there while lines are added above. */}
      <div className="bg-page flex min-h-24 flex-1 flex-col-reverse overflow-auto overscroll-contain">
        {shown.length === 0 && (
          <EmptyState icon={ScrollText}>{t(find ? "noMatch" : "empty")}</EmptyState>
        )}
        <div
          ref={textRef}
          // In a `document` of its own, Orca neither speaks the focused line nor starts to browse.
          role="group"
          data-game-text
          aria-label={label}
          style={{ fontSize: size }}
          className={clsx(
            "mb-auto shrink-0 px-3 py-2 font-mono leading-[1.4] [tab-size:8]",
            wrapped ? "wrap-anywhere whitespace-pre-wrap" : "w-max min-w-full whitespace-pre",
          )}
        >
          <ReaderText
            lines={shown}
            look={look}
            cursor={cursor}
            whole={whole}
            finderAt={(distance, chunk) =>
              (distance <= 1 || matches.length <= MOST_MARKED) &&
              chunk.some((line) => matching.has(line))
                ? find
                : undefined
            }
          />
        </div>
      </div>
    </div>
  );
}
