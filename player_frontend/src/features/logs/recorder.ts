import { t } from "i18next";
import { useConnectionStore } from "../../connection/connection-store";
import { combine, listen, type Teardown } from "../../lib/teardown";
import { getSetting } from "../../stores/settings-store";
import { showToast } from "../../stores/toast-store";
import type { Line } from "../../stores/transcript";
import { transcript } from "../../stores/transcript-store";
import { appendToLog, type Source } from "./log-database";
import { keepLogs, logMegabytes } from "./settings";

const WRITE_EVERY_MS = 2000;
const MOST_WAITING = 5000;

/** Writes the transcript's lines to the log, a batch at a time. */
export class Recorder {
  private waiting: Line[] = [];
  private sessionId = "";
  private timer: ReturnType<typeof setTimeout> | undefined;
  private hasWarned = false;

  constructor(private readonly source: Omit<Source, "sessionId">) {}

  start(): Teardown {
    const flush = (): void => void this.flush();
    this.take(transcript.lines());
    return combine(
      transcript.appended.on((lines) => this.take(lines)),
      // Otherwise the lines that are about to be replayed would share a batch with themselves.
      transcript.cleared.on(flush),
      listen(document, "visibilitychange", flush),
      flush,
    );
  }

  /** It never rejects: a log that cannot be written must not stop play. */
  async flush(): Promise<void> {
    const { waiting, sessionId } = this;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.waiting = [];
    if (waiting.length === 0) return;
    try {
      await appendToLog({ ...this.source, sessionId }, waiting, getSetting(logMegabytes) * 1e6);
    } catch {
      if (!this.hasWarned) showToast(t("logs:cannotWrite"), "warning");
      this.hasWarned = true;
    }
  }

  private take(lines: readonly Line[]): void {
    if (!getSetting(keepLogs)) return;
    const { sessionId = "" } = useConnectionStore.getState();
    if (sessionId !== this.sessionId || this.waiting.length > MOST_WAITING) void this.flush();
    this.sessionId = sessionId;
    for (const line of lines) this.waiting.push(line);
    this.timer ??= setTimeout(() => void this.flush(), WRITE_EVERY_MS);
  }
}
