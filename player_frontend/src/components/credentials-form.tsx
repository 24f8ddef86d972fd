import { MIN_PASSWORD_LENGTH, type Credentials } from "@maid/shared/protocol";
import { Button, Checkbox, TextField, type ButtonLook } from "@maid/shared/ui";
import type { ReactNode, SubmitEvent } from "react";
import { useTranslation } from "react-i18next";
import { AttemptError } from "./attempt-error";
import { useAttempt } from "../lib/use-attempt";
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
  const attempt = useAttempt((credentials: Credentials) => signIn(way, credentials).then(onDone));
  const registering = way === "register";

  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    attempt.run({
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
      <AttemptError error={attempt.error} />
      <Button type="submit" variant={variant} busy={attempt.status === "busy"}>
        {t(registering ? "credentials.register" : "credentials.login")}
      </Button>
    </form>
  );
}
