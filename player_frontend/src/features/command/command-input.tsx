import { Spinner } from "@maid/shared/ui";
import { useEffect, useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { combine, listen } from "../../lib/teardown";
import { isTouchScreen } from "../../lib/viewport";
import { screenReaderMode } from "../../stores/preferences";
import { getSetting, useSetting } from "../../stores/settings-store";
import type { CommandLine } from "./command-line";
import { COMPLETION_LIST_ID } from "./completion-list";
import { handleKey, isTypingElsewhere } from "./keys";
import { interceptPaste } from "./paste";
import { autocorrect, repeatOnEnter } from "./settings";

/** Orca misses a focus that comes just as the page before goes, and takes what is typed for its own keys. */
const SETTLE_MS = 300;

export function CommandInput({ line }: { line: CommandLine }): ReactNode {
  const { t } = useTranslation("command");
  const masked = line.useState(({ masking }) => masking === "masked");
  const isOrdinary = line.useState(({ masking }) => masking === "none");
  const repeats = useSetting(repeatOnEnter);
  const repeated = line.useState(({ lastCommand }) => (repeats ? lastCommand : ""));
  const corrects = useSetting(autocorrect) && isOrdinary;
  const busy = line.completion.useState((state) => state.busy);
  const listOpen = line.completion.useState(({ choices }) => choices.length > 0);
  const inputRef = useRef<HTMLInputElement>(null);

  useEffect(() => {
    const input = inputRef.current;
    if (!input) return;
    line.field.attach(input);
    const takeFocus = (): void => {
      if (!isTouchScreen() && !document.querySelector("[role=dialog]")) line.field.focus();
    };
    const timer = getSetting(screenReaderMode)
      ? setTimeout(takeFocus, SETTLE_MS)
      : void takeFocus();
    const intercept = (event: Event, text: string | null | undefined): void => {
      if (text && interceptPaste(line, text)) event.preventDefault();
    };
    return combine(
      listen(input, "paste", (event) => intercept(event, event.clipboardData?.getData("text"))),
      listen(input, "drop", (event) => intercept(event, event.dataTransfer?.getData("text"))),
      // A phone keyboard's own clipboard inserts text with no paste event.
      listen(input, "beforeinput", (event) => event.cancelable && intercept(event, event.data)),
      listen(window, "keydown", (event) => {
        if (!isTypingElsewhere(event)) return;
        line.field.focus();
        if (event.key === "Enter") event.preventDefault();
      }),
      () => clearTimeout(timer),
      () => line.field.attach(null),
    );
  }, [line]);

  return (
    <div className="relative min-w-0 flex-1">
      <input
        ref={inputRef}
        id="command-input"
        type={masked ? "password" : "text"}
        aria-label={t("label")}
        aria-controls={listOpen ? COMPLETION_LIST_ID : undefined}
        placeholder={masked ? t("passwordPlaceholder") : repeated || t("placeholder")}
        className="control font-mono"
        enterKeyHint="send"
        autoComplete="off"
        autoCapitalize="none"
        autoCorrect={corrects ? "on" : "off"}
        spellCheck={corrects}
        onInput={() => line.edited()}
        onBlur={() => line.completion.close()}
        onKeyDown={(event) => handleKey(line, event.nativeEvent) && event.preventDefault()}
      />
      {busy && <Spinner className="text-muted absolute inset-y-0 right-2 my-auto" />}
    </div>
  );
}
