import type { Attachment, Peer, SessionMessage } from "./attachment";
import { FAREWELLS, type Farewell } from "./farewell";
import type { Viewer } from "./feed";
import { Subscriptions } from "./subscriptions";
import { Throttle, type Throttled } from "./throttle";

export interface VisitHost {
  receive(message: SessionMessage, visit: Visit): void;
  setPaused(paused: boolean): void;
  /** The browser has gone, or was too slow. */
  left(): void;
}

/** One socket's time at a session. Once it is over, nothing that the socket does has any effect. */
export class Visit implements Attachment, Viewer, Throttled {
  subscriptions: Subscriptions;
  private readonly throttle: Throttle;
  private isOver = false;

  constructor(
    private readonly host: VisitHost,
    private readonly peer: Peer,
    subscriptions: readonly string[],
  ) {
    this.subscriptions = new Subscriptions(subscriptions);
    this.throttle = new Throttle(peer, this);
  }

  catchUp(frames: readonly string[]): void {
    this.peer.send(frames);
    this.throttle.excuseBacklog();
  }

  deliver(frames: readonly string[]): void {
    this.peer.send(frames);
    this.throttle.afterWrite();
  }

  receive(message: SessionMessage): void {
    if (!this.isOver) this.host.receive(message, this);
  }

  drained(): void {
    this.throttle.release();
  }

  setPaused(paused: boolean): void {
    this.host.setPaused(paused);
  }

  giveUp(): void {
    this.detach();
    this.peer.close(FAREWELLS.tooSlow.close, FAREWELLS.tooSlow.text);
  }

  detach(): void {
    if (this.isOver) return;
    this.isOver = true;
    this.host.left();
    this.throttle.release();
  }

  /** The session sends the browser away. */
  dismiss({ close, text }: Farewell): void {
    this.isOver = true;
    this.peer.close(close, text);
    this.throttle.release();
  }
}
