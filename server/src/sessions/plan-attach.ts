import type { AttachOutcome } from "@maid/shared/protocol";

export interface AttachPlan {
  outcome: AttachOutcome;
  /** The replay is all that the log holds after this number. */
  afterSeq: number;
}

export interface LogExtent {
  droppedThrough: number;
  /** The last number that the session gave out. */
  seq: number;
}

/** @param lastSeq Undefined when the browser gave none, or has no valid token to back it. */
export function planAttach(log: LogExtent, lastSeq: number | undefined): AttachPlan {
  if (lastSeq === undefined || !Number.isInteger(lastSeq) || lastSeq < 0 || lastSeq > log.seq) {
    return { outcome: "attached", afterSeq: log.droppedThrough };
  }
  if (lastSeq < log.droppedThrough) return { outcome: "gap", afterSeq: log.droppedThrough };
  return { outcome: "resumed", afterSeq: lastSeq };
}
