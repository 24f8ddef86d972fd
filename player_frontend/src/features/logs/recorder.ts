import { t } from "i18next";
import { useConnectionStore } from "../../connection/connection-store";
import { combine, listen, type Teardown } from "../../lib/teardown";
import { getSetting } from "../../stores/settings-store";
import { showToast } from "../../stores/toast-store";
import type { Line } from "../../stores/transcript";
import { transcript } from "../../stores/transcript-store";
import { createBatch, type Batch } from "./batch";
import { appendToLog, type Source } from "./log-database";
import { keepLogs, logMegabytes } from "./settings";

const WRITE_EVERY_MS = 2000;
const BATCH_LINES = 1000;

/** Storage that has stopped answering must not fill the memory. */
const MOST_BATCHES = 150;

/** Writes the transcript's lines to the log, one write at a time. */
export class Recorder {
  private readonly lines: Line[] = [];
  private readonly batches: Batch[] = [];
  private sessionId = "";
  private timer: ReturnType<typeof setTimeout> | undefined;
  private written = Promise.resolve();
  private hasWarned = false;

  constructor(private readonly source: Source) {}

  start(): Teardown {
    const flush = (): void => void this.flush();
    this.take(transcript.lines());
    return combine(
      transcript.appended.on((lines) => this.take(lines)),
      // Otherwise the lines that are about to be replayed would share a batch with themselves.
      transcript.cleared.on(() => this.closeBatch()),
      listen(document, "visibilitychange", flush),
      flush,
    );
  }

  /** It never rejects: a log that cannot be written must not stop play. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.closeBatch();
    this.written = this.written.then(() => this.write()).catch(() => this.warn());
    return this.written;
  }

  private async write(): Promise<void> {
    const batches = this.batches.splice(0);
    if (batches.length > 0) await appendToLog(this.source, batches, getSetting(logMegabytes) * 1e6);
  }

  private warn(): void {
    if (!this.hasWarned) showToast(t("logs:cannotWrite"), "warning");
    this.hasWarned = true;
  }

  private closeBatch(): void {
    const lines = this.lines.splice(0);
    if (this.batches.length >= MOST_BATCHES) this.warn();
    else if (lines.length > 0) this.batches.push(createBatch(this.sessionId, lines));
  }

  private take(lines: readonly Line[]): void {
    if (!getSetting(keepLogs)) return;
    const { sessionId = "" } = useConnectionStore.getState();
    if (sessionId !== this.sessionId) this.closeBatch();
    else if (this.lines.length >= BATCH_LINES) void this.flush();
    this.sessionId = sessionId;
    for (const line of lines) this.lines.push(line);
    this.timer ??= setTimeout(() => void this.flush(), WRITE_EVERY_MS);
  }
}
