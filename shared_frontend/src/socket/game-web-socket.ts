import { serverMessageSchema, type ClientMessageBody, type ServerMessage } from "../protocol";
import { uniqueId } from "./unique-id";

export interface SocketListener {
  message(message: ServerMessage): void;
  /** The socket closed, or was given up. `close` and `open` do not cause this. */
  lost(code: number, reason: string): void;
  /** A ping has gone unanswered, or the server has been heard again. */
  stale(stale: boolean): void;
  latency(ms: number): void;
}

/** The code that a browser reports when a link breaks with no close frame. */
const ABNORMAL = 1006;
const HELLO_MS = 10_000;
/** Late enough for the page to have drawn itself, which would count as latency. */
const FIRST_PING_MS = 2000;
const PING_EVERY_MS = 30_000;
const PONG_MS = 10_000;
const BAD_FRAMES = { limit: 5, windowMs: 10_000 };

type Timer = ReturnType<typeof setTimeout>;

/** One socket at a time: envelopes, validation and liveness. When to try again is the caller's. */
export class GameWebSocket {
  private socket: WebSocket | undefined;
  private seq = 0;
  private heartbeat: Timer | undefined;
  private deadline: { timer: Timer; at: number } | undefined;
  private isStale = false;
  private badFrames: number[] = [];

  constructor(
    private readonly url: string,
    private readonly listener: SocketListener,
  ) {}

  open(): void {
    this.close();
    const socket = new WebSocket(this.url);
    socket.onmessage = (event: MessageEvent<unknown>) => this.receive(event.data);
    socket.onclose = (event) => this.lose(event.code, event.reason);
    this.socket = socket;
    this.expectReply(HELLO_MS);
  }

  close(code = 1000): void {
    const { socket } = this;
    this.socket = undefined;
    this.seq = 0;
    this.isStale = false;
    this.badFrames = [];
    this.stopHeartbeat();
    this.clearDeadline();
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close(code);
  }

  send(body: ClientMessageBody, id: string = uniqueId()): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify({ id, ts: Date.now(), seq: this.seq++, ...body }));
  }

  /** Gives the socket up unless something arrives in time. */
  expectReply(ms: number): void {
    this.setDeadline(ms, () => this.lose(ABNORMAL, ""));
  }

  probe(ms: number): void {
    this.send({ type: "ping", payload: {} });
    this.expectReply(ms);
  }

  /** Pings at intervals. One miss makes the link stale, and a second ends it. */
  startHeartbeat(): void {
    this.stopHeartbeat();
    const beat = (): void => {
      this.heartbeat = setTimeout(beat, PING_EVERY_MS);
      this.send({ type: "ping", payload: {} });
      this.setDeadline(PONG_MS, () => {
        this.setStale(true);
        this.probe(PONG_MS);
      });
    };
    this.heartbeat = setTimeout(beat, FIRST_PING_MS);
  }

  stopHeartbeat(): void {
    clearTimeout(this.heartbeat);
  }

  private receive(frame: unknown): void {
    this.clearDeadline();
    this.setStale(false);
    let json: unknown;
    try {
      json = JSON.parse(String(frame));
    } catch {
      return this.countBadFrame();
    }
    const message = serverMessageSchema.safeParse(json).data;
    if (!message) return console.warn("Skipped a message that this client does not know.", json);
    if (message.type === "pong") this.listener.latency(Date.now() - message.payload.echo);
    this.listener.message(message);
  }

  private countBadFrame(): void {
    console.warn("Skipped a frame that is not JSON.");
    const now = Date.now();
    this.badFrames = [...this.badFrames.filter((at) => now - at < BAD_FRAMES.windowMs), now];
    if (this.badFrames.length > BAD_FRAMES.limit) this.lose(ABNORMAL, "");
  }

  private setStale(stale: boolean): void {
    if (this.isStale === stale) return;
    this.isStale = stale;
    this.listener.stale(stale);
  }

  /** The earliest deadline stands. */
  private setDeadline(ms: number, onSilence: () => void): void {
    const at = Date.now() + ms;
    if (!this.socket || (this.deadline && this.deadline.at <= at)) return;
    this.clearDeadline();
    const timer = setTimeout(() => {
      this.deadline = undefined;
      onSilence();
    }, ms);
    this.deadline = { timer, at };
  }

  private clearDeadline(): void {
    clearTimeout(this.deadline?.timer);
    this.deadline = undefined;
  }

  private lose(code: number, reason: string): void {
    this.close();
    this.listener.lost(code, reason);
  }
}
