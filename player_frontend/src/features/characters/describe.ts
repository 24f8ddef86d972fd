import type { Character, CharacterChoice, GameResponse } from "@maid/shared/protocol";
import i18next, { t } from "i18next";

function nameOf(choices: CharacterChoice[], id: string | undefined): string | undefined {
  return choices.find((choice) => choice.id === id)?.name ?? id;
}

/** Such as "Level 3 · Elf · Mage". Empty for a telnet game's slot. */
export function describeCharacter(game: GameResponse, character: Character): string {
  const level = character.level !== undefined && t("characters:level", { level: character.level });
  return [level, nameOf(game.races, character.race), nameOf(game.classes, character.class)]
    .filter(Boolean)
    .join(" · ");
}

export function describeLastPlayed({ lastPlayedAt }: Character): string {
  if (lastPlayedAt === null) return t("characters:neverPlayed");
  const format = new Intl.DateTimeFormat(i18next.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return t("characters:lastPlayed", { when: format.format(lastPlayedAt) });
}
