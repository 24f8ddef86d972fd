import type { Logger } from "pino";
import { gameAtStart } from "./game-at-start";
import { createLog } from "./log";
import type { Settings } from "./settings";
import { startServer, type RunningServer } from "./start-server";

/** Under `npm start`, Ctrl+C arrives twice: from the terminal, and passed on by npm. */
const ECHO_MILLISECONDS = 1000;

function stopOnSignal(server: RunningServer, log: Logger): void {
  let askedAt: number | undefined;
  const stop = (signal: string): void => {
    if (askedAt !== undefined) {
      if (performance.now() - askedAt > ECHO_MILLISECONDS) process.exit(1);
      return;
    }
    askedAt = performance.now();
    log.info({ signal }, "Stopping. A second signal stops at once, without saving");
    server.stop().then(
      () => process.exit(0),
      (err: unknown) => {
        log.error({ err }, "Could not stop cleanly");
        process.exit(1);
      },
    );
  };
  process.on("SIGTERM", stop).on("SIGINT", stop).on("SIGHUP", stop);
}

export async function serve(settings: Settings): Promise<void> {
  const log = createLog(settings.logLevel, process.stdout);
  const server = await startServer(settings, log);
  // One forgotten promise must not end everyone's game.
  process.on("unhandledRejection", (err) => log.error({ err }, "A promise failed unheard"));
  stopOnSignal(server, log);
  console.log([...server.banner, ...(await gameAtStart(settings.game, server.game))].join("\n"));
}
