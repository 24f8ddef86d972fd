import { Dialog } from "@maid/shared/dialog";
import { generatedPasswordSchema } from "@maid/shared/protocol";
import { Button, copyText, TextField } from "@maid/shared/ui";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { announce } from "../lib/announce";
import { api } from "../lib/api";
import { ActionForm } from "./action-form";

interface Props {
  name: string;
  /** The route that makes the new password. */
  path: string;
  onClose: () => void;
}

export function ResetPasswordDialog({ name, path, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const [password, setPassword] = useState<string>();
  const reset = async (): Promise<undefined> => {
    setPassword((await api(path, { method: "POST", schema: generatedPasswordSchema })).password);
  };
  return (
    <Dialog
      title={t("reset.title", { name })}
      description={password ? undefined : t("reset.warning")}
      onClose={onClose}
    >
      {password ? (
        <NewPassword password={password} />
      ) : (
        <ActionForm danger submit={t("reset.action")} run={reset} onCancel={onClose} />
      )}
    </Dialog>
  );
}

function NewPassword({ password }: { password: string }): ReactNode {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  const copy = async (): Promise<void> => {
    if (await copyText(password)) announce(t("reset.copied"));
    else announce(t("reset.notCopied"), "warning");
  };
  return (
    <>
      <TextField
        ref={input}
        readOnly
        className="[&_input]:font-mono"
        label={t("auth.newPassword")}
        hint={t("reset.once")}
        value={password}
      />
      <Button variant="primary" onClick={() => void copy()}>
        {t("reset.copy")}
      </Button>
    </>
  );
}
