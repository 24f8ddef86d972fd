import { describeError } from "@maid/shared/api";
import { MIN_PASSWORD_LENGTH, type Credentials } from "@maid/shared/protocol";
import { Button, Checkbox, Notice, TextField, type ButtonLook } from "@maid/shared/ui";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode, SubmitEvent } from "react";
import { useTranslation } from "react-i18next";
import { signIn } from "../stores/auth-store";

interface CredentialsFormProps {
  way: "login" | "register";
  variant?: ButtonLook["variant"];
  onDone?: () => void;
}

/** Signs in, or makes an account: on the first page, and for a guest in the game. */
export function CredentialsForm({
  way,
  variant = "primary",
  onDone,
}: CredentialsFormProps): ReactNode {
  const { t } = useTranslation();
  const attempt = useMutation({
    mutationFn: (credentials: Credentials) => signIn(way, credentials),
    onSuccess: onDone,
    // The password must not linger in the query cache.
    gcTime: 0,
  });
  const registering = way === "register";

  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    attempt.mutate({
      username: String(form.get("username")).trim(),
      password: String(form.get("password")),
      rememberMe: form.has("rememberMe"),
    });
  };

  return (
    <form onSubmit={submit} className="flex flex-col gap-3">
      <TextField
        name="username"
        label={t("credentials.username")}
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        required
      />
      <TextField
        name="password"
        type="password"
        label={t("credentials.password")}
        hint={
          registering ? t("credentials.passwordHint", { count: MIN_PASSWORD_LENGTH }) : undefined
        }
        autoComplete={registering ? "new-password" : "current-password"}
        required
      />
      <Checkbox
        name="rememberMe"
        label={t("credentials.rememberMe")}
        defaultChecked={registering}
      />
      {attempt.error && <Notice level="error">{describeError(attempt.error)}</Notice>}
      <Button type="submit" variant={variant} busy={attempt.isPending}>
        {t(registering ? "credentials.register" : "credentials.login")}
      </Button>
    </form>
  );
}
