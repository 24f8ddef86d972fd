import { useEffect, useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Completion } from "./completion";

export const COMPLETION_LIST_ID = "command-completions";

/** The focus stays in the input, whose Tab and arrow keys step through the words. */
export function CompletionList({ completion }: { completion: Completion }): ReactNode {
  const { t } = useTranslation("command");
  const { choices, active } = completion.useState();
  const listRef = useRef<HTMLDivElement>(null);
  useEffect(() => {
    listRef.current?.children[active]?.scrollIntoView({ block: "nearest" });
  }, [active]);
  if (choices.length === 0) return null;

  return (
    <div
      ref={listRef}
      id={COMPLETION_LIST_ID}
      role="listbox"
      aria-label={t("completion.list")}
      className="bg-raised border-edge absolute bottom-full left-2 z-20 mb-1 flex max-h-36 max-w-[calc(100%-1rem)] flex-wrap gap-0.5 overflow-y-auto rounded-md border p-1 shadow-lg"
    >
      {choices.map((word, index) => (
        <button
          key={word}
          type="button"
          role="option"
          tabIndex={index === Math.max(active, 0) ? 0 : -1}
          aria-selected={index === active}
          className="touch:min-h-11 touch:min-w-11 hover:bg-surface aria-selected:bg-accent aria-selected:text-on-accent min-h-7 max-w-full truncate rounded px-2 font-mono aria-selected:underline"
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => completion.accept(word)}
        >
          {word}
        </button>
      ))}
    </div>
  );
}
