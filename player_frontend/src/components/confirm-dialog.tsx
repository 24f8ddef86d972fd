import { Dialog } from "@maid/shared/dialog";
import { Button } from "@maid/shared/ui";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { AttemptError } from "./attempt-error";
import { useAttempt } from "../lib/use-attempt";

interface ConfirmDialogProps {
  title: string;
  description: string;
  confirm: string;
  action: () => unknown;
  onClose: () => void;
  children?: ReactNode;
}

/** Asks before something that cannot be undone, and stays open with the reason if it fails. */
export function ConfirmDialog({
  confirm,
  action,
  children,
  ...dialog
}: ConfirmDialogProps): ReactNode {
  const { t } = useTranslation("shared");
  const attempt = useAttempt(async () => {
    await action();
    dialog.onClose();
  });
  const footer = (
    <>
      <Button data-autofocus onClick={dialog.onClose}>
        {t("cancel")}
      </Button>
      <Button variant="danger" busy={attempt.status === "busy"} onClick={() => attempt.run()}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} footer={footer}>
      {children}
      <AttemptError error={attempt.error} />
    </Dialog>
  );
}
