import { Button, copyText } from "@maid/shared/ui";
import { ArrowDown, Copy } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isTouchScreen } from "../../lib/viewport";
import { focusInput } from "../../registry/input";
import { showToast } from "../../stores/toast-store";
import { clearSelection, selectedText } from "./gestures/selection";
import { useMarksStore } from "./marks-store";
import type { Pane } from "./pane";
import { useViewStore } from "./view-store";

const FLOATING = "bg-raised absolute right-4 z-10 shadow-md";

/** For a button that goes away when it is pressed, and would take the focus with it. */
export function returnToInput(): void {
  if (!isTouchScreen()) focusInput();
}

export function CopyButton({ pane }: { pane: Pane }): ReactNode {
  const { t } = useTranslation("terminal");
  const hasSelection = useMarksStore(({ selection }) => selection !== undefined);
  if (!hasSelection) return null;

  const copy = async (): Promise<void> => {
    if (!(await copyText(selectedText(pane)))) return showToast(t("copyFailed"), "error");
    showToast(t("copied"));
    clearSelection();
    returnToInput();
  };
  return (
    <Button
      size="small"
      className={`${FLOATING} top-2`}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => void copy()}
    >
      <Copy aria-hidden />
      {t("copy")}
    </Button>
  );
}

/** On the split view's divider: at the top it would hide the oldest lines, which cannot be moved clear. */
export function LatestButton({ pane }: { pane: Pane }): ReactNode {
  const { t } = useTranslation("terminal");
  const count = useViewStore(({ scrolledBack, unseen }) => (scrolledBack ? unseen : undefined));
  if (count === undefined) return null;

  const jump = (): void => {
    pane.scrollTo(undefined);
    returnToInput();
  };
  return (
    <Button
      size="small"
      className={`${FLOATING} top-[65%] -translate-y-1/2`}
      onMouseDown={(event) => event.preventDefault()}
      onClick={jump}
    >
      <ArrowDown aria-hidden />
      <span className="max-sm:sr-only">
        {count === 0 ? t("latest") : t("latestWithNew", { count })}
      </span>
    </Button>
  );
}
