import { describeError } from "@maid/shared/api";
import { Dialog } from "@maid/shared/dialog";
import { Button, Notice } from "@maid/shared/ui";
import clsx from "clsx";
import type { ReactNode, SubmitEvent } from "react";
import { useTranslation } from "react-i18next";
import { useAction } from "../lib/queries";

/** The text of a form's field, by its name. */
export type Fields = (name: string) => string;

interface FormProps {
  submit: string;
  danger?: boolean;
  /** Gives the sentence that says it is done. When it throws, the form keeps what was typed. */
  run: (field: Fields) => Promise<string | undefined>;
  onDone?: (form: HTMLFormElement) => void;
  onCancel?: () => void;
  children?: ReactNode;
}

export function ActionForm(props: FormProps): ReactNode {
  const { submit, danger, run, onDone, onCancel, children } = props;
  const { t } = useTranslation("shared");
  const action = useAction(run);

  const send = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (action.isPending) return;
    const form = event.currentTarget;
    const data = new FormData(form);
    action.mutate((name) => String(data.get(name) ?? ""), { onSuccess: () => onDone?.(form) });
  };

  return (
    <form className="flex flex-col gap-4" onSubmit={send}>
      {children}
      {action.error && <Notice level="error">{describeError(action.error)}</Notice>}
      <div className={clsx("flex flex-wrap gap-2", onCancel && "justify-end")}>
        {onCancel && <Button onClick={onCancel}>{t("cancel")}</Button>}
        <Button type="submit" variant={danger ? "danger" : "primary"} busy={action.isPending}>
          {submit}
        </Button>
      </div>
    </form>
  );
}

interface DialogProps extends Omit<FormProps, "onDone" | "onCancel"> {
  title: string;
  description?: string;
  onClose: () => void;
}

/** Asks, acts, and closes. */
export function ActionDialog({ title, description, onClose, ...form }: DialogProps): ReactNode {
  return (
    <Dialog title={title} description={description} onClose={onClose}>
      <ActionForm {...form} onDone={onClose} onCancel={onClose} />
    </Dialog>
  );
}
