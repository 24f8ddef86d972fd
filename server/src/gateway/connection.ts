import { CloseCode } from "@maid/shared/protocol";
import type { Logger } from "pino";
import type { Attachment, Peer, SessionMessage } from "../sessions/attachment";
import type { GameSocket } from "./game-socket";
import { farewellOf, protocolError, refuse } from "./refuse";

/** Past this the socket is not read until its session is found. */
const MAX_EARLY_MESSAGES = 100;

/** A client this far from the protocol will not recover, and each answer costs room in the log. */
const MAX_MALFORMED = 100;

/** Carries one socket's messages to its session, and holds those that come before it is found. */
export class Connection {
  private attachment: Attachment | undefined;
  private early: SessionMessage[] = [];
  private malformed = 0;
  private isClosed = false;

  /** @param peer The socket, as the protocol in use writes to it. */
  constructor(
    private readonly socket: GameSocket,
    private readonly peer: Peer,
    private readonly log: Logger,
  ) {}

  async join(attaching: Promise<Attachment>): Promise<void> {
    try {
      this.attachment = await attaching;
    } catch (error) {
      return refuse(this.peer, farewellOf(error, this.log));
    }
    for (const message of this.early.splice(0)) this.receive(message);
    if (this.isClosed) this.attachment.detach();
    else if (this.socket.webSocket.isPaused) this.socket.webSocket.resume();
  }

  receive(message: SessionMessage): void {
    if (!this.attachment) {
      if (this.early.push(message) >= MAX_EARLY_MESSAGES) this.socket.webSocket.pause();
    } else if (message.type === "malformed" && ++this.malformed > MAX_MALFORMED) {
      this.attachment.detach();
      refuse(this.peer, protocolError(`Too many messages were malformed. ${message.text}`));
    } else {
      this.deliver(message, this.attachment);
    }
  }

  drained(): void {
    this.attachment?.drained();
  }

  closed(): void {
    this.isClosed = true;
    this.attachment?.detach();
  }

  /** One player's message must never bring down the process that all the others are in. */
  private deliver(message: SessionMessage, attachment: Attachment): void {
    try {
      attachment.receive(message);
    } catch (error) {
      this.log.error({ err: error, type: message.type }, "Failed to handle a player's message");
      attachment.detach();
      this.peer.close(CloseCode.tryAgainLater, "The server failed to handle a message.");
    }
  }
}
