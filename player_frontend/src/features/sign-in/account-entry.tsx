import type { GameResponse } from "@maid/shared/protocol";
import { Button, buttonClass } from "@maid/shared/ui";
import clsx from "clsx";
import { useRef, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { CredentialsForm } from "../../components/credentials-form";

export function AccountEntry({ game }: { game: GameResponse }): ReactNode {
  const { t } = useTranslation("sign-in");
  const [registering, setRegistering] = useState(false);
  const { guest, password, registration, oidc } = game.signIn;
  const heading = useRef<HTMLHeadingElement>(null);

  const switchForm = (): void => {
    flushSync(() => setRegistering(!registering));
    // The form that changes lies above the button, where a screen reader would not notice it.
    heading.current?.focus();
  };

  return (
    <div className={clsx("flex flex-col gap-3", guest && "border-t pt-5")}>
      <div>
        <h2 ref={heading} tabIndex={-1} className="text-base font-semibold outline-none">
          {t(registering ? "registerTitle" : "loginTitle")}
        </h2>
        {game.kind !== "world" && (
          <p className="text-muted mt-1 text-xs">{t("notTheGamesLogin")}</p>
        )}
      </div>
      {oidc && (
        <a href="/api/v1/auth/oidc/start" className={buttonClass()}>
          {t("oidc", { name: oidc })}
        </a>
      )}
      {password && (
        <CredentialsForm
          way={registering ? "register" : "login"}
          variant={guest ? "secondary" : "primary"}
        />
      )}
      {password && registration && (
        <Button variant="ghost" className="underline underline-offset-2" onClick={switchForm}>
          {t(registering ? "toLogin" : "toRegister")}
        </Button>
      )}
    </div>
  );
}
