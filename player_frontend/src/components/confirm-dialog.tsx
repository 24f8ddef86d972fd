import { describeError } from "@maid/shared/api";
import { Dialog } from "@maid/shared/dialog";
import { Button, Notice } from "@maid/shared/ui";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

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
  const attempt = useMutation({ mutationFn: async () => action(), onSuccess: dialog.onClose });
  const footer = (
    <>
      <Button data-autofocus onClick={dialog.onClose}>
        {t("cancel")}
      </Button>
      <Button variant="danger" busy={attempt.isPending} onClick={() => attempt.mutate()}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} footer={footer}>
      {children}
      {attempt.error && <Notice level="error">{describeError(attempt.error)}</Notice>}
    </Dialog>
  );
}
