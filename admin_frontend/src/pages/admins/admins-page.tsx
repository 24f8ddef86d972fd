import { adminsResponseSchema, type Admin } from "@maid/shared/protocol";
import { Button } from "@maid/shared/ui";
import { KeyRound, Plus, Trash2, UserCog } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { confirmItem } from "../../components/confirm-item";
import { DataTable, RowMenu } from "../../components/data-table";
import { Badge, Loaded, Page } from "../../components/page";
import { ResetPasswordDialog } from "../../components/reset-password-dialog";
import { When } from "../../components/when";
import { useConsole, useResource } from "../../lib/queries";
import { AddAdminDialog, RoleDialog } from "./admin-dialogs";

export function AdminsPage(): ReactNode {
  const { t } = useTranslation();
  const { me } = useConsole();
  const found = useResource("/admins", adminsResponseSchema);
  const [dialog, open] = useState<ReactNode>();
  const onClose = (): void => open(undefined);

  const add = (
    <Button variant="primary" onClick={() => open(<AddAdminDialog onClose={onClose} />)}>
      <Plus aria-hidden /> {t("admins.add")}
    </Button>
  );
  const menu = (admin: Admin): ReactNode => {
    if (admin.id === me.id) return <Badge>{t("admins.you")}</Badge>;
    const name = admin.username;
    const path = `/api/admins/${admin.id}`;
    const role = <RoleDialog admin={admin} onClose={onClose} />;
    const reset = <ResetPasswordDialog name={name} path={`${path}/password`} onClose={onClose} />;
    const remove = { text: "admins.remove", name, icon: Trash2 };
    return (
      <RowMenu
        label={t("table.actionsFor", { name })}
        items={[
          { label: t("admins.changeRole"), icon: UserCog, run: () => open(role) },
          { label: t("reset.action"), icon: KeyRound, run: () => open(reset) },
          confirmItem(open, remove, path, { method: "DELETE" }),
        ]}
      />
    );
  };

  return (
    <Page title={t("admins.title")} lead={t("admins.lead")} actions={add}>
      <Loaded query={found}>
        {({ admins }) => (
          <DataTable
            label={t("admins.title")}
            rows={admins}
            actions={menu}
            columns={[
              { title: t("auth.username"), cell: (admin) => admin.username },
              { title: t("admins.role"), cell: (admin) => t(`roles.${admin.role}`) },
              {
                title: t("admins.lastSignIn"),
                cell: ({ lastSignInAt: at }) => (at ? <When at={at} /> : t("admins.never")),
              },
              { title: t("created"), cell: (admin) => <When at={admin.createdAt} /> },
            ]}
          />
        )}
      </Loaded>
      {dialog}
    </Page>
  );
}
