import { IconButton } from "@maid/shared/ui";
import { ChevronDown, ChevronUp } from "lucide-react";
import type { KeyboardEvent, ReactNode, Ref } from "react";
import { useTranslation } from "react-i18next";

interface FindBarProps {
  inputRef: Ref<HTMLInputElement>;
  query: string;
  onQuery: (query: string) => void;
  total: number;
  /** From 0 for the oldest match. */
  index: number;
  /** -1 is towards older lines. */
  onStep: (direction: 1 | -1) => void;
  onEscape?: () => void;
  children?: ReactNode;
}

/** Reading back starts from the newest line, so Enter goes to the match above. */
export function FindBar(props: FindBarProps): ReactNode {
  const { inputRef, query, onQuery, total, index, onStep, onEscape, children } = props;
  const { t } = useTranslation("line-reader");
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === "Enter") onStep(event.shiftKey ? 1 : -1);
    else if (event.key === "Escape" && onEscape) onEscape();
    else return;
    event.preventDefault();
  };
  const count = total === 0 ? t("noMatch") : t("matchOf", { place: index + 1, total });

  return (
    <div role="search" className="touch:gap-0 flex min-w-0 flex-1 basis-64 items-center gap-1">
      <input
        ref={inputRef}
        type="search"
        className="control flex-1"
        aria-label={t("find")}
        placeholder={t("find")}
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        value={query}
        onChange={(event) => onQuery(event.target.value)}
        onKeyDown={onKeyDown}
      />
      <span role="status" className="text-soft px-1.5 text-xs whitespace-nowrap tabular-nums">
        {query === "" ? "" : count}
      </span>
      <IconButton icon={ChevronUp} label={t("older")} onClick={() => onStep(-1)} />
      <IconButton icon={ChevronDown} label={t("newer")} onClick={() => onStep(1)} />
      {children}
    </div>
  );
}
