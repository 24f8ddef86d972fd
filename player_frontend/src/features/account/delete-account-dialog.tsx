import type { User } from "@maid/shared/protocol";
import { TextField } from "@maid/shared/ui";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ConfirmDialog } from "../../components/confirm-dialog";
import { apiRequest } from "../../stores/api";
import { leaveSignIn } from "../../stores/auth-store";

export function DeleteAccountDialog({
  user,
  onClose,
}: {
  user: User;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation("account");
  const [password, setPassword] = useState("");
  const remove = (): Promise<void> =>
    leaveSignIn(() =>
      apiRequest("/account", {
        method: "DELETE",
        body: user.hasPassword ? { password } : {},
        renew: false,
      }),
    );
  return (
    <ConfirmDialog
      title={t("delete")}
      description={t("deleteWarning")}
      confirm={t("shared:delete")}
      action={remove}
      onClose={onClose}
    >
      {user.hasPassword && (
        <TextField
          type="password"
          label={t("common:credentials.password")}
          autoComplete="current-password"
          value={password}
          onChange={(event) => setPassword(event.target.value)}
        />
      )}
    </ConfirmDialog>
  );
}
