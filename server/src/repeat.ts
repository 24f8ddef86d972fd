import type { Logger } from "pino";

/** Runs a task now and after each pause. The function returned stops it, and waits for the last run. */
export function repeat(
  name: string,
  pauseMs: number,
  task: (stopping: AbortSignal) => Promise<void>,
  log: Logger,
): () => Promise<void> {
  const stopping = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let failing = false;
  const run = async (): Promise<void> => {
    try {
      await task(stopping.signal);
      failing = false;
    } catch (err) {
      // Once for each outage, and not once a second.
      if (!failing) log.warn({ err }, `${name} is failing, and will be tried again`);
      failing = true;
    }
    timer = setTimeout(() => (running = run()), pauseMs).unref();
  };
  let running = run();
  return async () => {
    stopping.abort();
    await running;
    clearTimeout(timer);
  };
}
