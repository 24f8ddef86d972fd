import { MIN_PASSWORD_LENGTH } from "@maid/shared/protocol";
import { TextField } from "@maid/shared/ui";
import i18next from "i18next";
import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Fields } from "./action-form";

type InputProps = Partial<ComponentProps<typeof TextField>>;

export function UsernameField(props: InputProps): ReactNode {
  const { t } = useTranslation();
  return (
    <TextField
      required
      name="username"
      label={t("auth.username")}
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
    />
  );
}

export function PasswordField(props: InputProps): ReactNode {
  const { t } = useTranslation();
  return (
    <TextField
      required
      type="password"
      name="password"
      label={t("auth.password")}
      autoComplete="current-password"
      {...props}
    />
  );
}

/** Read them with `newPasswordIn`. */
export function NewPasswordFields({ label }: { label: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <PasswordField
        name="newPassword"
        label={label}
        hint={t("auth.passwordHint", { length: MIN_PASSWORD_LENGTH })}
        minLength={MIN_PASSWORD_LENGTH}
        autoComplete="new-password"
      />
      <PasswordField name="again" label={t("auth.again")} autoComplete="new-password" />
    </>
  );
}

export function newPasswordIn(field: Fields): string {
  if (field("newPassword") !== field("again")) throw new Error(i18next.t("auth.mismatch"));
  return field("newPassword");
}
