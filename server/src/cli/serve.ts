import { setFlagsFromString } from "node:v8";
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

/**
 * V8 sizes its heap so that full collections take 3% of the time, which in a busy world is one every
 * few seconds, and each holds up every player. This keeps to the most that it would choose by
 * itself: four times what is in use, within the heap's limit.
 */
function collectSeldom(): void {
  setFlagsFromString("--heap-growing-percent=300");
}

export async function serve(settings: Settings): Promise<void> {
  collectSeldom();
  const log = createLog(settings.logLevel, process.stdout);
  const server = await startServer(settings, log);
  // One forgotten promise must not end everyone's game.
  process.on("unhandledRejection", (err) => log.error({ err }, "A promise failed unheard"));
  stopOnSignal(server, log);
  console.log([...server.banner, ...(await gameAtStart(settings.game, server.game))].join("\n"));
}
