import type { GameResponse } from "@maid/shared/protocol";
import { Spinner } from "@maid/shared/ui";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Redirect, useRoute } from "wouter";
import { SignInPage } from "../features/sign-in/sign-in-page";
import { routes } from "../lib/routes";
import { useAuthStore } from "../stores/auth-store";
import { lazyPage } from "./lazy-page";

const characters = lazyPage(async () => (await import("./characters-route")).loadCharactersRoute());
const playing = lazyPage(async () => (await import("./game/game-page")).loadGamePage());

export function LoadingPage(): ReactNode {
  const { t } = useTranslation("shared");
  return (
    <main
      aria-busy
      aria-label={t("loading")}
      className="text-muted grid min-h-dvh place-items-center"
    >
      <Spinner className="size-6" />
    </main>
  );
}

/** Signed out, every address shows the sign-in page and stays as it is, so a deep link survives. */
export function Pages({ game }: { game: GameResponse }): ReactNode {
  const user = useAuthStore((state) => state.user);
  const owned = useAuthStore((state) => state.characters);
  const [, params] = useRoute("/game/:id");
  const [choosing] = useRoute(routes.characters);
  // The terminal is fetched while the player signs in.
  useEffect(() => playing.preload(), []);

  if (!user) return <SignInPage game={game} />;
  if (choosing) return <characters.Page game={game} />;
  const character = owned.find(({ id }) => id === params?.id);
  if (character)
    return <playing.Page key={character.id} game={game} user={user} character={character} />;
  const only = user.guest && owned.length === 1 ? owned[0] : undefined;
  return <Redirect replace to={only ? routes.game(only.id) : routes.characters} />;
}
