import { toPlainLine } from "@maid/shared/protocol";
import type { GameContext } from "../../registry/game-context";
import { useCharacterStore } from "../../stores/character-store";

/**
 * What the game calls the player. In front of a MUD, a character here only names the connection, and a
 * guest never chose that name.
 */
export function usePlayerName(seat: Pick<GameContext, "game" | "user" | "character">): string {
  const reported = useCharacterStore(({ info }) => toPlainLine(info.name ?? ""));
  return reported || (seat.user.guest && seat.game.kind !== "world" ? "" : seat.character.name);
}
