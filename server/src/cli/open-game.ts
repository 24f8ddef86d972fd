import type { Logger } from "pino";
import type { Game } from "../games/game";
import type { Database } from "../storage/database";
import type { Settings } from "./settings";

/** Loads the code of only the game that is asked for. */
export async function openGame(settings: Settings, db: Database, log: Logger): Promise<Game> {
  if (settings.game === "world") {
    return (await import("./open-world")).openWorld(settings, db, log);
  }
  if (settings.pack) log.warn("--pack is not used, because --game names another game");
  return (await import("./open-remote-game")).openRemoteGame(settings, log);
}
