import { CloseCode } from "@maid/shared/protocol";
import { WebSocket } from "ws";
import type { Attachment, Peer, SessionMessage } from "../sessions/attachment";
import { RefusedError } from "../sessions/farewell";
import { FRAME_SEPARATOR, NOT_HERE, type RelayOpening } from "./relay-protocol";
import type { Seal } from "./seal";

const CONNECT_WITHIN_MS = 3000;
const PROBE_WITHIN_MS = 3000;

/** Past this the link is not read, so that the owner feels a slow browser as it would its own. */
const PAUSE_AT_BYTES = 256 * 1024;

/** A browser that sends this much more than the owner takes is let go. */
const MAX_UPSTREAM_BYTES = 1024 * 1024;

const OWNER_LOST = "The server that holds your session cannot be reached.";

function isForBrowser(code: number): code is CloseCode {
  return Object.values<number>(CloseCode).includes(code);
}

/** A browser's attachment to a session on another node. */
export class Relay implements Attachment {
  /** Whether the owner took the browser. It rejects with the owner's refusal. */
  readonly outcome: Promise<"attached" | "notHere" | "unreachable">;
  private readonly link: WebSocket;
  private phase: "connecting" | "asking" | "relaying" = "connecting";

  constructor(
    url: string,
    asking: Omit<RelayOpening, "challenge">,
    private readonly peer: Peer,
    seal: Seal,
    onClosed: () => void,
  ) {
    const options = { handshakeTimeout: CONNECT_WITHIN_MS, perMessageDeflate: false };
    this.link = new WebSocket(url, options);
    // An error is followed by a close.
    this.link.on("error", () => {});
    this.outcome = new Promise((resolve, reject) => {
      this.link.on("message", (data) => {
        if (this.phase === "connecting") {
          this.phase = "asking";
          return this.link.send(seal.close({ ...asking, challenge: String(data) }));
        }
        if (this.phase === "asking") resolve("attached");
        this.phase = "relaying";
        this.pass(String(data));
      });
      this.link.on("close", (code, reason) => {
        onClosed();
        const farewell = isForBrowser(code)
          ? { close: code, text: String(reason) }
          : { close: CloseCode.tryAgainLater, text: OWNER_LOST };
        if (this.phase === "relaying") peer.close(farewell.close, farewell.text);
        else if (isForBrowser(code)) reject(new RefusedError(farewell));
        else resolve(code === NOT_HERE ? "notHere" : "unreachable");
      });
    });
  }

  receive(message: SessionMessage): void {
    if (this.link.bufferedAmount > MAX_UPSTREAM_BYTES) return this.link.terminate();
    this.link.send(JSON.stringify(message));
  }

  drained(): void {
    this.link.resume();
  }

  detach(): void {
    // A close, unlike a reset, comes after the commands that are still on their way.
    this.link.close();
    this.link.resume();
  }

  /** A machine that loses power closes nothing, so its links have to be tried. */
  probe(): void {
    if (this.link.readyState !== WebSocket.OPEN) return;
    const deadline = setTimeout(() => this.link.terminate(), PROBE_WITHIN_MS).unref();
    this.link.once("pong", () => clearTimeout(deadline)).ping();
  }

  private pass(frames: string): void {
    this.peer.send(frames.split(FRAME_SEPARATOR));
    if (this.peer.backlog > PAUSE_AT_BYTES) this.link.pause();
  }
}
