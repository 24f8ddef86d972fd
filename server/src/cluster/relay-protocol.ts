import type { AttachRequest } from "../sessions/attachment";

/*
 * One WebSocket for each relayed browser, from the node that accepted it to its session's owner.
 *   1. The owner sends a random challenge.
 *   2. The other node sends a sealed `RelayOpening`.
 *   3. The owner sends the session's messages, one write's worth at a time with a line break between
 *      them, and closes with the code that the browser is to get. The other node sends each of the
 *      browser's messages as JSON.
 */

export interface RelayOpening {
  challenge: string;
  request: AttachRequest;
  /** False to ask only for a session that the node already has. */
  mayStart: boolean;
}

/** The close code of a node that has no such session and will not start one. No browser sees it. */
export const NOT_HERE = 4999;

export const FRAME_SEPARATOR = "\n";
