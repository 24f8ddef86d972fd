import type { Character, GameResponse, User } from "@maid/shared/protocol";
import { createContext, useContext } from "react";
import type { Connection } from "../connection/connection";
import type { MessageBus } from "../connection/message-bus";
import type { Teardown } from "../lib/teardown";

/** All that a feature is given, for as long as one character is played. */
export interface GameContext {
  bus: MessageBus;
  connection: Connection;
  game: GameResponse;
  user: User;
  character: Character;
}

/**
 * What a feature's `index.ts` exports. It is fetched once the player can type, with the texts in
 * its `locales` folder. A `core.ts` exports the same, and runs before the link opens.
 */
export interface Feature {
  /** A `core.ts` beside an `index.ts` sets this when it needs the texts first. */
  drawsText?: boolean;
  activate(context: GameContext): Teardown;
}

export const GameContextProvider = createContext<GameContext | undefined>(undefined);

export function useGameContext(): GameContext {
  const context = useContext(GameContextProvider);
  if (!context) throw new Error("This component belongs inside the game page.");
  return context;
}
