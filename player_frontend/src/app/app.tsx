import { describeError } from "@maid/shared/api";
import { Notice } from "@maid/shared/ui";
import { QueryClientProvider, useQuery } from "@tanstack/react-query";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Router } from "wouter";
import { Guarded } from "../components/guarded";
import { BASE } from "../lib/routes";
import { followAppearance } from "../stores/appearance-store";
import { checkSignIn, useAuthStore } from "../stores/auth-store";
import { gameQuery, queryClient } from "../stores/server-queries";
import { LoadingPage, Pages } from "./pages";

const UNTIL_IT_ANSWERS = { retry: true, retryDelay: 2000 };

/** Waits for the two things that every page needs: the game, and who the player is. */
function Start(): ReactNode {
  const { t } = useTranslation();
  const game = useQuery({ ...gameQuery, ...UNTIL_IT_ANSWERS });
  const checking = useAuthStore(({ phase }) => phase === "checking");
  const check = useQuery({
    queryKey: ["sign-in"],
    queryFn: () => checkSignIn().then(() => true),
    enabled: checking,
    ...UNTIL_IT_ANSWERS,
  });
  const accent = game.data?.accent;
  useEffect(() => followAppearance(accent), [accent]);

  if (game.data && !checking) return <Pages game={game.data} />;
  const failure = game.failureReason ?? check.failureReason;
  if (!failure) return <LoadingPage />;
  return (
    <main className="grid min-h-dvh place-items-center p-4">
      <Notice level="error">
        {describeError(failure)} {t("fault.waiting")}
      </Notice>
    </main>
  );
}

export function App(): ReactNode {
  return (
    <QueryClientProvider client={queryClient}>
      <Router base={BASE}>
        <Guarded loading={<LoadingPage />}>
          <Start />
        </Guarded>
      </Router>
    </QueryClientProvider>
  );
}
