import { Dialog } from "@maid/shared/dialog";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ActionForm, type Fields } from "../../components/action-form";
import { PasswordField, UsernameField } from "../../components/credential-fields";
import { api, useRenewal } from "../../lib/api";

export function SignInAgainDialog({ username }: { username: string }): ReactNode {
  const { t } = useTranslation();
  const { settle } = useRenewal();
  if (!settle) return null;

  const signIn = async (field: Fields): Promise<undefined> => {
    const body = { username, password: field("password") };
    await api("/auth/login", { method: "POST", body, renew: false });
    settle();
  };
  const leave = (): void => location.reload();

  return (
    <Dialog title={t("auth.expired")} description={t("auth.expiredHint")} onClose={leave}>
      <ActionForm submit={t("auth.signIn")} run={signIn} onCancel={leave}>
        <UsernameField readOnly value={username} />
        <PasswordField data-autofocus />
      </ActionForm>
    </Dialog>
  );
}
