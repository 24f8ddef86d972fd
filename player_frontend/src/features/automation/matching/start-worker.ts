import type { JobReply } from "./jobs";
import type { StartWorker } from "./watchdog";

export const startWorker: StartWorker = (onReply, onFailure) => {
  const worker = new Worker(new URL("./match-worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = (event: MessageEvent<JobReply>) => onReply(event.data);
  worker.onerror = onFailure;
  return worker;
};
