import type { Duplex } from "node:stream";
import { CloseCode } from "@maid/shared/protocol";
import type { WebSocket } from "ws";
import type { Peer } from "../sessions/attachment";
import { textFrames } from "./text-frames";

/** WebSocket's own limit. */
const MAX_REASON_BYTES = 123;

export interface SocketListener {
  /** Undefined for a binary frame. */
  message(text: string | undefined): void;
  drained(): void;
  closed(): void;
}

/** A WebSocket with the stream under it, which is what lets several messages share one write. */
export class GameSocket implements Peer {
  constructor(
    readonly webSocket: WebSocket,
    private readonly stream: Duplex,
  ) {
    // An error is followed by a close, with 1009 for a frame that is too large.
    webSocket.on("error", ignore);
  }

  get isOpen(): boolean {
    return this.webSocket.readyState === this.webSocket.OPEN;
  }

  get backlog(): number {
    return this.stream.writableLength;
  }

  listen(listener: SocketListener): void {
    this.webSocket.on("message", (data, isBinary) => {
      if (this.isOpen) listener.message(isBinary ? undefined : (data as Buffer).toString());
    });
    this.webSocket.on("close", () => listener.closed());
    this.stream.on("drain", () => listener.drained());
  }

  send(frames: readonly string[]): void {
    // With no compression `ws` writes its own frames at once too, so the two keep their order.
    if (this.isOpen && frames.length > 0) this.stream.write(textFrames(frames));
  }

  /** This socket for a protocol that spells the session's messages in its own way. */
  through(translate: (frames: readonly string[]) => string[]): Peer {
    const { stream } = this;
    return {
      send: (frames) => this.send(translate(frames)),
      get backlog() {
        return stream.writableLength;
      },
      close: (code, reason) => this.close(code, reason),
    };
  }

  close(code: CloseCode, reason: string): void {
    // Otherwise a client that attaches again and again, and never reads, piles up unsent replays.
    if (code === CloseCode.openedElsewhere && this.backlog > 0) return this.webSocket.terminate();
    const bytes = Buffer.alloc(MAX_REASON_BYTES);
    // `write` stops at the last whole character that fits.
    this.webSocket.close(code, bytes.subarray(0, bytes.write(reason)));
    // A paused socket would never read the answer to the close.
    this.webSocket.resume();
  }
}

function ignore(): void {}
