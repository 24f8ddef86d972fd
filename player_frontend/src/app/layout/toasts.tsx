import { IconButton, Notice } from "@maid/shared/ui";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { dismissToast, useToastStore } from "../../stores/toast-store";

/** No live region: each toast was announced when it was made. */
export function Toasts(): ReactNode {
  const { t } = useTranslation("game");
  const { toasts } = useToastStore();
  return (
    <div className="pointer-events-none fixed inset-x-2 top-14 z-50 flex flex-col items-center gap-2">
      {toasts.map(({ id, text, level }) => (
        <Notice
          key={id}
          level={level}
          role="note"
          className="pointer-events-auto max-w-md shadow-xl"
        >
          <div className="flex items-start gap-2">
            <p className="flex-1">{text}</p>
            <IconButton
              icon={X}
              label={t("dismiss")}
              className="-my-1.5 -mr-2"
              onClick={() => dismissToast(id)}
            />
          </div>
        </Notice>
      ))}
    </div>
  );
}
