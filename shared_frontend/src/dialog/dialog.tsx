import * as Radix from "@radix-ui/react-dialog";
import clsx from "clsx";
import { X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { IconButton } from "../ui";

const WIDTHS = { normal: "sm:max-w-md", wide: "sm:max-w-2xl", full: "sm:max-w-5xl h-[46rem]" };

export interface DialogProps {
  title: string;
  description?: string;
  onClose: () => void;
  /** `full` has a fixed height and no padding, for a dialog that lays out its own panes. */
  size?: keyof typeof WIDTHS;
  /** The buttons along the foot. */
  footer?: ReactNode;
  children?: ReactNode;
}

/**
 * A modal dialog, open for as long as it is rendered. Focus starts on the element marked
 * `data-autofocus`, if there is one, and afterwards returns to where it was.
 */
export function Dialog(props: DialogProps): ReactNode {
  const { title, description, onClose, size = "normal", footer, children } = props;
  const { t } = useTranslation("shared");
  const [opener] = useState(document.activeElement);

  const focusMarked = (event: Event): void => {
    const marked = (event.currentTarget as HTMLElement).querySelector<HTMLElement>(
      "[data-autofocus]",
    );
    if (!marked) return;
    event.preventDefault();
    marked.focus();
  };
  const restoreFocus = (event: Event): void => {
    event.preventDefault();
    if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
  };

  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="bg-scrim fixed inset-0 z-40 flex items-end justify-center overflow-y-auto sm:items-center sm:p-6">
          <Radix.Content
            {...(description === undefined && { "aria-describedby": undefined })}
            onOpenAutoFocus={focusMarked}
            onCloseAutoFocus={restoreFocus}
            className={clsx(
              "bg-surface flex max-h-full w-full flex-col overflow-y-auto rounded-t-xl border pb-[env(safe-area-inset-bottom)] shadow-2xl outline-none sm:rounded-xl",
              WIDTHS[size],
            )}
          >
            <div className="flex items-center justify-between gap-2 border-b py-2 pr-2 pl-4">
              <Radix.Title className="min-w-0 text-base font-semibold wrap-anywhere">
                {title}
              </Radix.Title>
              <IconButton icon={X} label={t("close")} onClick={onClose} />
            </div>
            <div
              className={clsx(
                "flex min-h-24 flex-1 flex-col overflow-y-auto",
                size !== "full" && "gap-4 p-4",
              )}
            >
              {description && (
                <Radix.Description className="text-soft">{description}</Radix.Description>
              )}
              {children}
            </div>
            {footer && (
              <div className="flex flex-wrap justify-end gap-2 border-t p-3">{footer}</div>
            )}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
