import type { ClientMessage, CloseCode, TerminalInfo } from "@maid/shared/protocol";
import type { Seat } from "./directory";

/** A browser's wish to play a character. It is plain data, so that it can cross to another node. */
export interface AttachRequest {
  seat: Seat;
  address: string;
  /** The protocol, the client's version and its user agent. */
  client: string;
  /** When the socket opened. A socket older than the last one to attach has been given up. */
  openedAt: number;
  subscriptions: string[];
  terminal?: TerminalInfo;
  /** What the socket's `hello` promised, before the character was known. */
  hello?: { sessionId: string; resumeToken: string };
  resumeToken?: string;
  lastSeq?: number;
  resumeOnly?: boolean;
  /** For a client that has no use for earlier output. */
  skipReplay?: boolean;
  /** Nobody could come back to this session, so it ends with its socket and never queues. */
  transient?: boolean;
  /** Why no new session may start now. One that is live may still be attached. */
  maintenance?: string;
}

/** The browser's end of an attachment, as a session sees it. */
export interface Peer {
  /** Sends whole JSON messages in one write. */
  send(frames: readonly string[]): void;
  /** Bytes that were sent, and that the network has not yet taken. */
  readonly backlog: number;
  close(code: CloseCode, reason: string): void;
}

/** A frame that the gateway could not read still gets its answer in the session's order. */
export interface Malformed {
  type: "malformed";
  text: string;
  id?: string;
}

export type SessionMessage = Exclude<ClientMessage, { type: "init" }> | Malformed;

/** The session's end of an attachment, as the gateway sees it. */
export interface Attachment {
  receive(message: SessionMessage): void;
  /** The peer's backlog is gone. */
  drained(): void;
  /** The socket has closed. */
  detach(): void;
}

/** Finds or starts the session that a browser asks for, on this node or another. */
export interface Switchboard {
  /** @throws RefusedError with what the browser is told. */
  attach(request: AttachRequest, peer: Peer): Promise<Attachment>;
  /** The character's session, if it is live on this node and this token is valid for it. */
  liveSession(characterId: string, token: string): { seat: Seat; address: string } | undefined;
}
