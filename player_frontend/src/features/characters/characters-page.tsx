import type { GameResponse } from "@maid/shared/protocol";
import { Button, Card } from "@maid/shared/ui";
import { Plus } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { GameMark } from "../../components/game-mark";
import { useTitle } from "../../lib/use-title";
import { checkSignIn, useAuthStore } from "../../stores/auth-store";
import { CharacterCard } from "./character-card";
import { CharacterPreview } from "./character-preview";
import { CreateCharacterForm } from "./create-character-form";

export function CharactersPage({
  game,
  account,
}: {
  game: GameResponse;
  account: ReactNode;
}): ReactNode {
  const { t } = useTranslation("characters");
  const unsorted = useAuthStore((state) => state.characters);
  const characters = unsorted.toSorted((a, b) => (b.lastPlayedAt ?? 0) - (a.lastPlayedAt ?? 0));
  const [chosenId, setChosenId] = useState<string>();
  const [creating, setCreating] = useState(false);
  const chosen = creating
    ? undefined
    : (characters.find(({ id }) => id === chosenId) ?? characters[0]);
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(t("title"), game.name);

  useEffect(() => {
    heading.current?.focus();
    // Levels and places have changed if the player comes from the game. The old ones serve meanwhile.
    checkSignIn().catch(console.warn);
  }, []);

  return (
    <div className="mx-auto flex min-h-dvh max-w-4xl flex-col gap-6 px-4 py-3">
      <header className="flex flex-wrap items-center gap-2">
        <GameMark game={game} className="size-7" />
        <p className="mr-auto font-semibold wrap-anywhere">{game.name}</p>
        {account}
      </header>
      <main className="flex flex-col gap-4 pb-6 sm:pt-10">
        <h1
          ref={heading}
          tabIndex={-1}
          className="text-2xl font-semibold tracking-tight outline-none"
        >
          {t(characters.length > 0 ? "title" : "firstTitle")}
        </h1>
        <div className="flex flex-col items-stretch gap-4 md:flex-row md:items-start">
          {characters.length > 0 && (
            <div className="flex shrink-0 flex-col gap-2 md:w-96">
              <ul className="flex flex-col gap-2">
                {characters.map((character) => (
                  <CharacterCard
                    key={character.id}
                    game={game}
                    character={character}
                    chosen={character === chosen}
                    onChoose={() => {
                      setChosenId(character.id);
                      setCreating(false);
                    }}
                  />
                ))}
              </ul>
              <Button aria-expanded={creating} onClick={() => setCreating(!creating)}>
                <Plus aria-hidden />
                {t("new")}
              </Button>
            </div>
          )}
          <Card className="min-w-0 flex-1">
            {chosen ? (
              <CharacterPreview game={game} character={chosen} />
            ) : (
              <CreateCharacterForm game={game} />
            )}
          </Card>
        </div>
      </main>
    </div>
  );
}
