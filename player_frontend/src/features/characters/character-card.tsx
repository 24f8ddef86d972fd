import type { Character, GameResponse } from "@maid/shared/protocol";
import { buttonClass } from "@maid/shared/ui";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { routes } from "../../lib/routes";
import { describeCharacter, describeLastPlayed } from "./describe";

interface CharacterCardProps {
  game: GameResponse;
  character: Character;
  chosen: boolean;
  onChoose: () => void;
}

export function CharacterCard({
  game,
  character,
  chosen,
  onChoose,
}: CharacterCardProps): ReactNode {
  const { t } = useTranslation("characters");
  const [initial] = character.name;
  return (
    <li
      className={clsx(
        "bg-surface flex items-center gap-2 rounded-xl border pr-3",
        chosen && "border-accent",
      )}
    >
      <button
        type="button"
        aria-pressed={chosen}
        onClick={onChoose}
        className="flex min-w-0 flex-1 items-center gap-3 rounded-xl p-3 text-left"
      >
        <span
          aria-hidden
          className="bg-raised text-accent grid size-10 shrink-0 place-items-center rounded-full text-lg font-semibold uppercase"
        >
          {initial}
        </span>
        <span className="flex min-w-0 flex-col">
          <span className="truncate text-base font-semibold">{character.name}</span>
          <span className="text-soft text-xs">{describeCharacter(game, character)}</span>
          <span className="text-muted text-xs">{describeLastPlayed(character)}</span>
        </span>
      </button>
      {/* A link, so that a second character can be opened in a second tab. */}
      <Link
        href={routes.game(character.id)}
        aria-label={t("playAs", { name: character.name })}
        className={buttonClass({ variant: chosen ? "primary" : "secondary" })}
      >
        {t("play")}
      </Link>
    </li>
  );
}
