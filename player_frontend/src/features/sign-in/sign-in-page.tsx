import type { GameResponse } from "@maid/shared/protocol";
import { Card, Checkbox, Notice } from "@maid/shared/ui";
import { lazy, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "wouter";
import { GameMark } from "../../components/game-mark";
import { Guarded } from "../../components/guarded";
import { useTitle } from "../../lib/use-title";
import { useAuthStore } from "../../stores/auth-store";
import { screenReaderMode } from "../../stores/preferences";
import { setSetting, useSetting } from "../../stores/settings-store";
import { AccountEntry } from "./account-entry";
import { GuestEntry } from "./guest-entry";
import { QuickSettings } from "./quick-settings";
import { ServerStatus } from "./server-status";

const SafeHTML = lazy(async () => ({ default: (await import("@maid/shared/safe-html")).SafeHTML }));

export function SignInPage({ game }: { game: GameResponse }): ReactNode {
  const { t } = useTranslation("sign-in");
  const expired = useAuthStore((state) => state.expired);
  const [search] = useSearchParams();
  useTitle(game.name);

  return (
    <div className="mx-auto flex min-h-dvh max-w-md flex-col gap-5 px-4 py-3">
      <header className="text-soft flex justify-end">
        <Checkbox
          label={t("screenReaderMode")}
          checked={useSetting(screenReaderMode)}
          onChange={(event) => setSetting(screenReaderMode, event.target.checked)}
        />
      </header>
      <main className="my-auto flex flex-col gap-5">
        <div className="flex flex-col items-center gap-2 text-center">
          <GameMark game={game} className="mb-1 size-14" />
          <h1 className="text-3xl font-semibold tracking-tight wrap-anywhere">{game.name}</h1>
          {game.description && <p className="text-soft text-balance">{game.description}</p>}
          <ServerStatus game={game} />
        </div>
        {game.maintenance && <Notice level="warning">{game.maintenance}</Notice>}
        {expired && <Notice role="alert">{t("expired")}</Notice>}
        {search.has("signInError") && (
          <Notice level="error">
            {t("oidcFailed", { context: search.get("signInError") ?? "" })}
          </Notice>
        )}
        <Card className="flex flex-col gap-5">
          {game.signIn.guest && <GuestEntry />}
          <AccountEntry game={game} />
        </Card>
        {game.welcome && (
          <Guarded>
            <SafeHTML html={game.welcome} className="text-soft" />
          </Guarded>
        )}
      </main>
      <QuickSettings />
    </div>
  );
}
