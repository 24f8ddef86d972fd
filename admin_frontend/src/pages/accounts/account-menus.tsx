import type { AdminAccount, AdminCharacter } from "@maid/shared/protocol";
import { Ban, KeyRound, LogOut, MessageSquare, MessageSquareOff, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { BanDialog } from "../../components/ban-dialog";
import { confirmItem, type OpenDialog } from "../../components/confirm-item";
import { RowMenu } from "../../components/data-table";
import { ResetPasswordDialog } from "../../components/reset-password-dialog";
import { useConsole } from "../../lib/queries";

export function AccountMenu({
  account,
  open,
}: {
  account: AdminAccount;
  open: OpenDialog;
}): ReactNode {
  const { t } = useTranslation();
  const { can } = useConsole();
  const name = account.username;
  const path = `/api/accounts/${account.id}`;
  const onClose = (): void => open(undefined);
  // A guest has no password, and so no way back in.
  const signOut = account.guest ? "accounts.signOutGuest" : "accounts.signOut";
  return (
    <RowMenu
      label={t("accounts.accountActions", { name })}
      items={[
        can("admin") &&
          account.hasPassword && {
            label: t("reset.action"),
            icon: KeyRound,
            run: () =>
              open(<ResetPasswordDialog name={name} path={`${path}/password`} onClose={onClose} />),
          },
        confirmItem(open, { text: signOut, name, icon: LogOut }, `${path}/sign-out`, {
          method: "POST",
        }),
        {
          label: t("bans.action"),
          icon: Ban,
          run: () => open(<BanDialog suggest={{ account: name }} onClose={onClose} />),
        },
        can("admin") &&
          confirmItem(open, { text: "accounts.delete", name, icon: Trash2 }, path, {
            method: "DELETE",
          }),
      ]}
    />
  );
}

export function CharacterMenu(props: { character: AdminCharacter; open: OpenDialog }): ReactNode {
  const { character, open } = props;
  const { t } = useTranslation();
  const { status, can } = useConsole();
  const { name, muted } = character;
  const path = `/api/characters/${character.id}`;
  const mute = muted
    ? { text: "accounts.unmute", name, icon: MessageSquare }
    : { text: "accounts.mute", name, icon: MessageSquareOff };
  const remove = { text: "accounts.deleteCharacter", name, icon: Trash2 };
  return (
    <RowMenu
      label={t("accounts.characterActions", { name })}
      items={[
        can("moderator") &&
          status.hosted &&
          confirmItem(open, mute, `${path}/mute`, { method: "PUT", body: { muted: !muted } }),
        can("admin") && confirmItem(open, remove, path, { method: "DELETE" }),
      ]}
    />
  );
}
