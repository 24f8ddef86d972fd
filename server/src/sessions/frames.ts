import { MAX_SERVER_MESSAGE_BYTES, type ServerMessage } from "@maid/shared/protocol";

/** Leaves room for the envelope, with the longest `requestId` fully escaped. */
export const MAX_PAYLOAD_BYTES = MAX_SERVER_MESSAGE_BYTES - 1000;

export type MessageType = ServerMessage["type"];

/** A message that awaits its number. The payload is JSON already, and is never serialised again. */
export interface Draft {
  type: MessageType;
  payload: string;
  requestId?: string;
}

function frame(id: string, seq: number, ts: number, { type, payload, requestId }: Draft): string {
  const request = requestId === undefined ? "" : `"requestId":${JSON.stringify(requestId)},`;
  return `{"id":"${id}","type":"${type}","ts":${ts},"seq":${seq},${request}"payload":${payload}}`;
}

export function numberedFrame(draft: Draft, seq: number, ts: number): string {
  return frame(`s${seq}`, seq, ts, draft);
}

let unnumbered = 0;

/** For `hello`, `sync_start` and whatever is said to a socket that has no session. */
export function unnumberedFrame(type: MessageType, payload: object, requestId?: string): string {
  const draft = { type, payload: JSON.stringify(payload), requestId };
  return frame(`u${++unnumbered}`, 0, Date.now(), draft);
}

export function fitsInMessage(json: string): boolean {
  // One UTF-16 unit is at most three bytes, so most strings need no counting.
  return json.length * 3 <= MAX_PAYLOAD_BYTES || Buffer.byteLength(json) <= MAX_PAYLOAD_BYTES;
}
