import { MIN_PASSWORD_LENGTH } from "@maid/shared/protocol";
import { TextField } from "@maid/shared/ui";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { apiRequest } from "../../stores/api";
import { ActionForm, Section } from "./action-form";

const change = (fields: FormData): Promise<void> =>
  apiRequest("/auth/password", { method: "POST", body: Object.fromEntries(fields) });

export function ChangePassword({ username }: { username: string }): ReactNode {
  const { t } = useTranslation("account");
  return (
    <Section title={t("common:credentials.password")}>
      <ActionForm submit={t("changePassword")} done={t("passwordChanged")} action={change}>
        {/* So that a password manager knows which entry to update. */}
        <input hidden readOnly autoComplete="username" value={username} />
        <TextField
          name="currentPassword"
          type="password"
          label={t("currentPassword")}
          autoComplete="current-password"
          required
        />
        <TextField
          name="newPassword"
          type="password"
          label={t("newPassword")}
          hint={t("common:credentials.passwordHint", { count: MIN_PASSWORD_LENGTH })}
          autoComplete="new-password"
          required
        />
      </ActionForm>
    </Section>
  );
}
