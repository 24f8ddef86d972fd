import { ADMIN_ROLES, type Admin, type AdminRole } from "@maid/shared/protocol";
import { Checkbox } from "@maid/shared/ui";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ActionDialog, type Fields } from "../../components/action-form";
import {
  NewPasswordFields,
  newPasswordIn,
  UsernameField,
} from "../../components/credential-fields";
import { api } from "../../lib/api";

export function AddAdminDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const add = async (field: Fields): Promise<string> => {
    const username = field("username");
    const body = { username, password: newPasswordIn(field), role: field("role") };
    await api("/api/admins", { method: "POST", body });
    return t("admins.added", { name: username });
  };
  return (
    <ActionDialog
      title={t("admins.add")}
      submit={t("admins.addAction")}
      run={add}
      onClose={onClose}
    >
      <UsernameField data-autofocus autoComplete="off" />
      <NewPasswordFields label={t("auth.password")} />
      <RoleChoice initial="viewer" />
    </ActionDialog>
  );
}

export function RoleDialog({ admin, onClose }: { admin: Admin; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const name = admin.username;
  const change = async (field: Fields): Promise<string> => {
    await api(`/api/admins/${admin.id}`, { method: "PATCH", body: { role: field("role") } });
    return t("admins.roleChanged", { name, role: t(`roles.${field("role")}`) });
  };
  return (
    <ActionDialog
      title={t("admins.roleOf", { name })}
      submit={t("shared:save")}
      run={change}
      onClose={onClose}
    >
      <RoleChoice initial={admin.role} />
    </ActionDialog>
  );
}

function RoleChoice({ initial }: { initial: AdminRole }): ReactNode {
  const { t } = useTranslation();
  return (
    <fieldset className="space-y-2">
      <legend className="font-medium">{t("admins.role")}</legend>
      {ADMIN_ROLES.map((role) => (
        <Checkbox
          key={role}
          type="radio"
          name="role"
          value={role}
          defaultChecked={role === initial}
          label={t(`roles.${role}`)}
          hint={t(`admins.powers.${role}`)}
        />
      ))}
    </fieldset>
  );
}
