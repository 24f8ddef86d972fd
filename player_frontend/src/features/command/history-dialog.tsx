import { Dialog } from "@maid/shared/dialog";
import { Button, EmptyState, TextField } from "@maid/shared/ui";
import { History } from "lucide-react";
import { useEffect, useId, useState, type KeyboardEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { keyName } from "../../lib/keys";
import { focusInput } from "../../registry/input";
import type { CommandLine } from "./command-line";

interface HistoryDialogProps {
  line: CommandLine;
  onClose: () => void;
}

export function HistoryDialog({ line, onClose }: HistoryDialogProps): ReactNode {
  const { t } = useTranslation("command");
  const listId = useId();
  const [all, setAll] = useState(() => [...new Set(line.history.lines.toReversed())]);
  const [query, setQuery] = useState("");
  const [active, setActive] = useState(0);
  const [confirming, setConfirming] = useState(false);
  const matches = all.filter((text) => text.toLowerCase().includes(query.toLowerCase()));
  const activeId = matches.length > 0 ? `${listId}-${active}` : undefined;
  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: "nearest" });
  }, [activeId]);

  const choose = (text: string | undefined): void => {
    if (text === undefined) return;
    onClose();
    // The dialog holds on to the focus until it has gone.
    setTimeout(() => focusInput(text));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const older = event.key === "ArrowDown" || keyName(event) === "Ctrl+R";
    if (event.nativeEvent.isComposing) return;
    if (older) setActive(Math.max(0, Math.min(active + 1, matches.length - 1)));
    else if (event.key === "ArrowUp") setActive(Math.max(active - 1, 0));
    else if (event.key === "Enter") choose(matches[active]);
    else return;
    event.preventDefault();
  };
  const clear = (): void => {
    setConfirming(!confirming);
    if (!confirming) return;
    line.history.clear();
    setAll([]);
  };

  return (
    <Dialog
      title={t("history.open")}
      size="wide"
      onClose={onClose}
      footer={
        <Button variant={confirming ? "danger" : "ghost"} onClick={clear}>
          {t(confirming ? "history.confirmClear" : "history.clear")}
        </Button>
      }
    >
      <TextField
        label={t("history.query")}
        hint={t("history.hint")}
        role="combobox"
        aria-expanded={matches.length > 0}
        aria-controls={listId}
        aria-activedescendant={activeId}
        data-autofocus
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        value={query}
        onChange={(event) => {
          setQuery(event.target.value);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
      />
      <div role="status" className="empty:sr-only">
        {matches.length === 0 && (
          <EmptyState icon={History}>
            {t(all.length === 0 ? "history.empty" : "history.none")}
          </EmptyState>
        )}
      </div>
      <div
        id={listId}
        role="listbox"
        hidden={matches.length === 0}
        aria-label={t("history.matches")}
        className="h-72 overflow-y-auto"
      >
        {matches.map((text, index) => (
          <button
            key={text}
            id={`${listId}-${index}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            className="touch:min-h-11 hover:bg-raised aria-selected:bg-raised aria-selected:outline-accent block min-h-8 w-full truncate rounded px-2 text-left font-mono -outline-offset-1 aria-selected:outline"
            onClick={() => choose(text)}
          >
            {text}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
