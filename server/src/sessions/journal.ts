import type { ServerMessage } from "@maid/shared/protocol";
import { numberedFrame, type Draft } from "./frames";
import type { Queued, QueuedPacket } from "./outbox";
import { draftOf, inBatches, type Packet } from "./packets";
import type { LogExtent } from "./plan-attach";
import type { ReplayLog } from "./replay-log";
import type { Subscriptions } from "./subscriptions";

const PACKAGE_FRAME = /^\{"id":"\w+","type":"gmcp/;

/** Gives a session's messages their numbers, and keeps those that tell what happened. */
export class Journal implements LogExtent {
  private lastSeq = 0;

  constructor(private readonly log: ReplayLog) {}

  get seq(): number {
    return this.lastSeq;
  }

  get droppedThrough(): number {
    return this.log.droppedThrough;
  }

  /** Returns the frames for a browser with these subscriptions, which are none with no browser. */
  record(entries: readonly Queued[], subscriptions: Subscriptions | undefined): string[] {
    const ts = Date.now();
    const frames: string[] = [];
    for (const entry of entries) {
      if (entry.kind === "packets") {
        for (const batch of inBatches(entry.packets)) {
          const frame = this.recordBatch(batch, subscriptions, ts);
          if (frame) frames.push(frame);
        }
      } else if (entry.kind === "text") {
        frames.push(this.keep({ type: "text", payload: JSON.stringify(entry.piece) }, ts));
      } else {
        frames.push(entry.logged ? this.keep(entry.draft, ts) : this.number(entry.draft, ts));
      }
    }
    return frames;
  }

  /** Numbers a message that is not logged. */
  number(draft: Draft, ts = Date.now()): string {
    return numberedFrame(draft, ++this.lastSeq, ts);
  }

  numberPackets(packets: readonly Packet[]): string[] {
    return inBatches(packets).map((batch) => this.number(draftOf(batch)));
  }

  replay(afterSeq: number, subscriptions: Subscriptions): string[] {
    return this.log
      .after(afterSeq)
      .flatMap((frame) => (PACKAGE_FRAME.test(frame) ? narrow(frame, subscriptions) : frame));
  }

  dispose(): void {
    this.log.dispose();
  }

  private keep(draft: Draft, ts: number): string {
    const frame = this.number(draft, ts);
    this.log.append(this.lastSeq, frame);
    return frame;
  }

  /** The log gets the batch's events and the browser what it wants, both under the one number. */
  private recordBatch(
    batch: readonly QueuedPacket[],
    subscriptions: Subscriptions | undefined,
    ts: number,
  ): string | undefined {
    const events = batch.filter((packet) => packet.logged);
    const wanted = batch.filter((packet) => packet.live && subscriptions?.wants(packet.name));
    if (events.length === 0 && wanted.length === 0) return undefined;
    const seq = ++this.lastSeq;
    if (events.length > 0) {
      const asBatch = events.length > 1 || wanted.length > 1;
      this.log.append(seq, numberedFrame(draftOf(events, asBatch), seq, ts));
    }
    return wanted.length > 0 ? numberedFrame(draftOf(wanted), seq, ts) : undefined;
  }
}

/** The log holds every event, as the next browser may subscribe to other packages than the last. */
function narrow(frame: string, subscriptions: Subscriptions): string[] {
  const message = JSON.parse(frame) as ServerMessage;
  if (message.type === "gmcp") return subscriptions.wants(message.payload.package) ? [frame] : [];
  if (message.type !== "gmcp_batch") return [frame];
  const messages = message.payload.messages.filter((each) => subscriptions.wants(each.package));
  if (messages.length === message.payload.messages.length) return [frame];
  return messages.length > 0 ? [JSON.stringify({ ...message, payload: { messages } })] : [];
}
