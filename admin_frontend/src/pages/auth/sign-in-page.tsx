import { Card, Notice } from "@maid/shared/ui";
import { ShieldCheck } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLocationProperty } from "wouter/use-browser-location";
import { ActionForm, type Fields } from "../../components/action-form";
import {
  NewPasswordFields,
  newPasswordIn,
  PasswordField,
  UsernameField,
} from "../../components/credential-fields";
import { PreferenceFields } from "../../components/preference-fields";
import { api } from "../../lib/api";

const ADD_COMMAND = "maid admin add NAME --role admin";

interface Props {
  needsSetup: boolean;
  onSignedIn: () => Promise<unknown>;
}

export function SignInPage({ needsSetup, onSignedIn }: Props): ReactNode {
  const { t } = useTranslation();
  // The set-up link holds its token in the fragment, which reaches no server's log.
  const token = useLocationProperty(() =>
    location.pathname.endsWith("/setup") ? location.hash.slice(1) : "",
  );
  const title = needsSetup ? t("setup.title") : t("auth.title");
  useEffect(() => {
    document.title = title;
  }, [title]);

  const enter = async (path: string, body: object): Promise<undefined> => {
    await api(path, { method: "POST", body, renew: false });
    await onSignedIn();
  };
  const signIn = (field: Fields): Promise<undefined> =>
    enter("/auth/login", { username: field("username"), password: field("password") });
  const setUp = async (field: Fields): Promise<undefined> =>
    enter("/auth/setup", { token, username: field("username"), password: newPasswordIn(field) });

  return (
    <main className="mx-auto flex min-h-dvh max-w-sm flex-col justify-center gap-5 p-4">
      <ShieldCheck aria-hidden className="text-accent mx-auto size-10" />
      <h1 className="text-center text-2xl font-semibold tracking-tight">{title}</h1>
      <Card className="flex flex-col gap-4 [&_[type=submit]]:w-full">
        {token && !needsSetup && <Notice>{t("setup.spent")}</Notice>}
        {!needsSetup && (
          <ActionForm submit={t("auth.signIn")} run={signIn}>
            <UsernameField />
            <PasswordField />
          </ActionForm>
        )}
        {needsSetup && token && (
          <ActionForm submit={t("setup.action")} run={setUp}>
            <p className="text-soft">{t("setup.lead")}</p>
            <UsernameField />
            <NewPasswordFields label={t("auth.password")} />
          </ActionForm>
        )}
        {needsSetup && !token && (
          <>
            <p>{t("setup.needsLink")}</p>
            <code className="bg-raised rounded-md p-2 font-mono">{ADD_COMMAND}</code>
          </>
        )}
      </Card>
      <PreferenceFields />
    </main>
  );
}
