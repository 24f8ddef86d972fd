import type { GameResponse } from "@maid/shared/protocol";
import { loadNamespaces } from "i18next";
import type { ComponentType, ReactNode } from "react";
import { AccountButtons } from "../features/account/account-buttons";
import { CharactersPage } from "../features/characters/characters-page";
import { DialogHost } from "./dialog-host";

function CharactersRoute({ game }: { game: GameResponse }): ReactNode {
  return (
    <>
      <CharactersPage game={game} account={<AccountButtons />} />
      <DialogHost />
    </>
  );
}

export async function loadCharactersRoute(): Promise<ComponentType<{ game: GameResponse }>> {
  await loadNamespaces(["characters", "account"]);
  return CharactersRoute;
}
