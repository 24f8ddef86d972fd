import {
  useEffectEvent,
  useLayoutEffect,
  useState,
  type ComponentType,
  type ReactNode,
} from "react";
import { useTitle } from "../../lib/use-title";
import { GameContextProvider, type GameContext } from "../../registry/game-context";
import { GameLayout } from "../layout/game-layout";
import { loadCoreTexts } from "./features";
import { usePlayerName } from "./player-name";
import { startGame, type Seat } from "./start-game";

/** It is keyed by the character, and no other change of its props starts the game again. */
function GamePage(seat: Seat): ReactNode {
  const [context, setContext] = useState<GameContext>();
  const start = useEffectEvent(() => startGame(seat));
  useTitle(usePlayerName(seat), seat.game.name);

  useLayoutEffect(() => {
    const game = start();
    setContext(game.context);
    return game.stop;
  }, []);

  if (!context) return null;
  return (
    <GameContextProvider value={context}>
      <GameLayout />
    </GameContextProvider>
  );
}

export async function loadGamePage(): Promise<ComponentType<Seat>> {
  await loadCoreTexts();
  return GamePage;
}
