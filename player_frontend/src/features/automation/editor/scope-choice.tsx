import type { Character } from "@maid/shared/protocol";
import { t } from "i18next";
import type { ReactNode } from "react";
import { useGameContext } from "../../../registry/game-context";
import { Choice } from "./fields";

export function describeScope(characterId: string | undefined, playing: Character): string {
  if (characterId === undefined) return t("automation:group.everyone");
  if (characterId !== playing.id) return t("automation:group.another");
  return t("automation:group.only", { name: playing.name });
}

interface ScopeChoiceProps {
  value: string | undefined;
  /** A further character to offer. */
  other?: string;
  onChange(characterId: string | undefined): void;
}

export function ScopeChoice({ other, ...choice }: ScopeChoiceProps): ReactNode {
  const { character } = useGameContext();
  return (
    <Choice
      label={t("automation:group.scope")}
      values={[...new Set([undefined, character.id, other])]}
      labelOf={(id) => describeScope(id, character)}
      {...choice}
    />
  );
}
