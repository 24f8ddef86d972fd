import { Notice } from "@maid/shared/ui";
import { useEffect, type ReactNode } from "react";
import { focusHeading } from "../components/page";
import { announce, useAnnouncement } from "../lib/announce";

const SHOWN_MS = 8000;

/** Long enough for a closing dialog to have returned the focus, if it can. */
const SETTLE_MS = 150;

export function Toast(): ReactNode {
  const { text, level, count } = useAnnouncement();

  useEffect(() => {
    if (!text) return undefined;
    const hide = setTimeout(() => announce(""), SHOWN_MS);
    // An action may remove the very row or button that had the focus.
    const rescue = setTimeout(() => {
      if (document.activeElement === document.body) focusHeading();
    }, SETTLE_MS);
    return () => [hide, rescue].forEach(clearTimeout);
  }, [text, count]);

  return (
    <div
      role="status"
      aria-live="polite"
      className="pointer-events-none fixed inset-x-4 bottom-4 z-50 flex justify-center"
    >
      {text && (
        <Notice key={count} level={level} className="border-edge max-w-lg shadow-xl">
          {text}
        </Notice>
      )}
    </div>
  );
}
