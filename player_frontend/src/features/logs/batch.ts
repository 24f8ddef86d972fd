import type { Line } from "../../stores/transcript";
import { packLines, type Packed } from "./log-format";

/** Lines of one session, waiting to be written. */
export interface Batch {
  sessionId: string;
  /** The session's highest number among them. */
  seq: number;
  /** Those that are new to a log which has reached this number of the session's. */
  chunksAfter(logged: number): Packed[];
}

function isReplayed({ origin, seq }: Line): boolean {
  return origin !== "live" && seq !== 0;
}

function packedLater(lines: readonly Line[]): Batch["chunksAfter"] {
  return (logged) => packLines(lines.filter((line) => !isReplayed(line) || line.seq > logged));
}

function packedNow(chunks: Packed[]): Batch["chunksAfter"] {
  return () => chunks;
}

/** Live lines cannot be in the log yet, so they are packed at once and a flood of them waits as bytes. */
export function createBatch(sessionId: string, lines: readonly Line[]): Batch {
  return {
    sessionId,
    seq: lines.reduce((most, { seq }) => Math.max(most, seq), 0),
    chunksAfter: lines.some(isReplayed) ? packedLater(lines) : packedNow(packLines(lines)),
  };
}
