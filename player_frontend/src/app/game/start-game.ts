import { useConnectionStore } from "../../connection/connection-store";
import { GameConnection } from "../../connection/game-connection";
import { createMessageBus } from "../../connection/message-bus";
import { runWithPage } from "../../connection/page-lifecycle";
import { combine, type Teardown } from "../../lib/teardown";
import type { GameContext } from "../../registry/game-context";
import { listenForShortcuts } from "../../registry/shortcuts";
import { renewSignIn } from "../../stores/api";
import { screenReaderMode } from "../../stores/preferences";
import { fetchStatus } from "../../stores/server-info";
import { watchSetting } from "../../stores/settings-store";
import { connectStores } from "./connect-stores";
import { activateCoreFeatures, activateLaterFeatures } from "./features";
import { registerGameShortcuts } from "./game-shortcuts";

export type Seat = Pick<GameContext, "game" | "user" | "character">;

/** Runs `start` when the first attempt to connect has come to something, good or bad. */
function afterFirstAttempt(start: () => Teardown): Teardown {
  let teardown = useConnectionStore.subscribe(({ status }) => {
    if (status === "connecting") return;
    teardown();
    teardown = () => {};
    teardown = start();
  });
  return () => teardown();
}

/** Wires the bus, the stores, the features and the link together for one character. */
export function startGame(seat: Seat): { context: GameContext; stop: Teardown } {
  const bus = createMessageBus();
  const connection = new GameConnection({
    url: `${location.origin.replace(/^http/, "ws")}/ws/game/v2`,
    characterId: seat.character.id,
    bus,
    resumeSeconds: seat.game.resumeSeconds,
    canRejoin: seat.game.kind === "world",
    renewSignIn,
    serverIsUp: () =>
      fetchStatus().then(
        () => true,
        () => false,
      ),
  });
  const context = { ...seat, bus, connection };
  const stop = combine(
    connectStores(context),
    watchSetting(screenReaderMode, (screenReader) => connection.setTerminal({ screenReader })),
    activateCoreFeatures(context),
    registerGameShortcuts(context),
    listenForShortcuts(),
    afterFirstAttempt(() => activateLaterFeatures(context)),
    runWithPage(connection),
  );
  return { context, stop };
}
