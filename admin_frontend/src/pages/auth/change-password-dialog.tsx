import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ActionDialog, type Fields } from "../../components/action-form";
import {
  NewPasswordFields,
  newPasswordIn,
  PasswordField,
} from "../../components/credential-fields";
import { api } from "../../lib/api";

export function ChangePasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const change = async (field: Fields): Promise<string> => {
    const body = { currentPassword: field("password"), newPassword: newPasswordIn(field) };
    await api("/auth/password", { method: "POST", body });
    return t("auth.passwordChanged");
  };
  return (
    <ActionDialog
      title={t("auth.changePassword")}
      submit={t("auth.changePassword")}
      run={change}
      onClose={onClose}
    >
      <PasswordField data-autofocus label={t("auth.currentPassword")} />
      <NewPasswordFields label={t("auth.newPassword")} />
    </ActionDialog>
  );
}
