import { describeError } from "@maid/shared/api";
import { Notice } from "@maid/shared/ui";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Router } from "wouter";
import { Guarded } from "../components/guarded";
import { BASE } from "../lib/routes";
import { usePolled } from "../lib/use-polled";
import { followAppearance } from "../stores/appearance-store";
import { checkSignIn } from "../stores/auth-store";
import { fetchGame } from "../stores/server-info";
import { LoadingPage, Pages } from "./pages";

const RETRY_MS = 2000;

/** Waits for the two things that every page needs: the game, and who the player is. */
function Start(): ReactNode {
  const { t } = useTranslation();
  const { value, error } = usePolled(
    () => Promise.all([fetchGame(), checkSignIn()]),
    (failed) => (failed ? RETRY_MS : undefined),
  );
  const game = value?.[0];
  const accent = game?.accent;
  useEffect(() => followAppearance(accent), [accent]);

  if (game) return <Pages game={game} />;
  if (error === undefined) return <LoadingPage />;
  return (
    <main className="grid min-h-dvh place-items-center p-4">
      <Notice level="error">
        {describeError(error)} {t("fault.waiting")}
      </Notice>
    </main>
  );
}

export function App(): ReactNode {
  return (
    <Router base={BASE}>
      <Guarded loading={<LoadingPage />}>
        <Start />
      </Guarded>
    </Router>
  );
}
