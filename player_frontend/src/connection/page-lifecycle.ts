import { combine, listen, type Teardown } from "../lib/teardown";
import type { GameConnection } from "./game-connection";

/** Opens the link, and looks after it as the page is hidden, shown, and moved between networks. */
export function runWithPage(connection: GameConnection): Teardown {
  const wake = (): void => connection.wake();
  // A tab that the browser unloaded and loaded again must not take the game from another device.
  const discarded = "wasDiscarded" in document && document.wasDiscarded === true;
  connection.start(!discarded);

  // Only Chromium tells of a move from one network to another.
  const network = "connection" in navigator ? navigator.connection : undefined;
  return combine(
    listen(document, "visibilitychange", () => (document.hidden ? connection.doze() : wake())),
    listen(window, "online", wake),
    listen(window, "pagehide", () => connection.leave()),
    listen(window, "pageshow", (event) => event.persisted && wake()),
    network instanceof EventTarget ? listen(network, "change", wake) : () => {},
    () => connection.dispose(),
  );
}
