import { CloseCode, type TerminalInfo } from "@maid/shared/protocol";
import { GameWebSocket } from "@maid/shared/socket";
import { Attachment } from "./attachment";
import { CommandQueue } from "./command-queue";
import type { Connection } from "./connection";
import { isConnected, useConnectionStore, type Stop } from "./connection-store";
import { keepLeftovers, takeLeftovers } from "./leftovers";
import type { MessageBus } from "./message-bus";
import { planClose } from "./plan-close";
import { Retrier } from "./retrier";

export interface ConnectionOptions {
  url: string;
  characterId: string;
  bus: MessageBus;
  resumeSeconds: number;
  canRejoin: boolean;
  /** False when the player must sign in again. It rejects when the server gives no verdict. */
  renewSignIn(): Promise<boolean>;
  serverIsUp(): Promise<boolean>;
}

const PROBE_MS = 2000;
/** A command with no answer of any kind for this long shows that the link has stalled. */
const ACK_MS = 8000;

const { getState, setState } = useConnectionStore;

/** Keeps one character attached to its session: decides when to open a socket, and when to stop. */
export class GameConnection implements Connection {
  private readonly socket: GameWebSocket;
  private readonly attachment: Attachment;
  private readonly retrier: Retrier;
  private readonly queue = new CommandQueue({
    transmit: (id, text, masked) => {
      this.socket.send({ type: "command", payload: masked ? { text, masked } : { text } }, id);
      this.socket.expectReply(ACK_MS);
    },
    changed: (commands) => setState({ commands }),
  });

  /** The last whose replay came to its end. Only into it may a command be sent again. */
  private syncedSession: string | undefined;
  private renewed = false;
  private quitting = false;

  constructor(private readonly options: ConnectionOptions) {
    this.socket = new GameWebSocket(options.url, {
      message: (message) => this.attachment.receive(message),
      lost: (code, reason) => this.lost(code, reason),
      latency: (latency) => setState({ latency }),
      stale: (stale) => {
        if (isConnected(getState())) setState({ status: stale ? "stale" : "connected" });
      },
    });
    this.attachment = new Attachment(options.characterId, {
      socket: this.socket,
      bus: options.bus,
      queue: this.queue,
      admitted: () => (this.renewed = false),
      synced: () => this.synced(),
    });
    this.retrier = new Retrier(
      {
        open: () => this.open(),
        serverIsUp: options.serverIsUp,
        progress: (reconnectAttempts, serverDown) => setState({ reconnectAttempts, serverDown }),
        giveUp: () => this.stop({ cause: "unreachable" }),
      },
      options.resumeSeconds * 1000,
    );
    options.bus.on("gmcp:Core.Input", ({ masked }) => setState({ masked }));
    options.bus.on("reset", () => setState({ masked: false }));
  }

  /** `asked` is false when the browser, not the player, has loaded the page again. */
  start(asked: boolean): void {
    this.attachment.asked = asked;
    this.queue.inherit(takeLeftovers(this.options.characterId));
    this.open();
  }

  /** The page is going, perhaps for good. */
  leave(): void {
    keepLeftovers(this.options.characterId, this.queue.unconfirmed());
  }

  /** Leaves the session alive, for another page to attach to. */
  dispose(): void {
    this.retrier.reset();
    this.socket.close(CloseCode.pageLeaving);
    this.queue.stop();
    setState(useConnectionStore.getInitialState());
  }

  /** The page is back in view, or the network is: make sure of the link at once. */
  wake(): void {
    const { status, stop } = getState();
    if (isConnected(getState())) {
      this.socket.startHeartbeat();
      this.socket.probe(PROBE_MS);
    } else if (status === "reconnecting" || stop?.cause === "unreachable") {
      this.connectNow();
    }
  }

  /** A hidden page's timers are throttled, so its deadlines mean nothing. */
  doze(): void {
    this.socket.stopHeartbeat();
  }

  send(text: string, { masked = false } = {}): boolean {
    return this.queue.add(text, masked);
  }

  sendHeld(): void {
    this.queue.sendHeld();
  }

  discardUnsent(): void {
    this.queue.discardUnsent();
  }

  dismiss(id: string): void {
    this.queue.remove(id);
  }

  complete(partial: string): Promise<string[]> {
    return this.attachment.complete(partial);
  }

  sendPackage(name: string, data?: unknown): void {
    this.attachment.sendPackage(name, data);
  }

  subscribe(name: string): void {
    this.attachment.subscribe(name);
  }

  setTerminal(change: Partial<TerminalInfo>): void {
    this.attachment.setTerminal(change);
  }

  connectNow(): void {
    const { status, stop } = getState();
    if (isConnected(getState())) return;
    if (status === "disconnected") {
      // An unreachable server may hold the session still, and the token is the way back into it.
      if (stop?.cause !== "unreachable") this.startAfresh();
      this.queue.linkDown();
      setState({ status: "connecting", stop: undefined, lostAt: Date.now() });
    }
    this.retrier.reset();
    this.retrier.schedule();
  }

  quit(): void {
    this.quitting = true;
    if (isConnected(getState())) {
      this.sendPackage("Core.Quit");
      this.socket.expectReply(PROBE_MS);
    } else this.stop({ cause: getState().status === "reconnecting" ? "quitUnheard" : "quit" });
  }

  private startAfresh(): void {
    this.attachment.place.forget();
    this.attachment.asked = true;
    this.quitting = false;
  }

  private open(): void {
    this.attachment.lastError = undefined;
    this.socket.open();
  }

  private synced(): void {
    const { sessionId, outcome } = this.attachment.place;
    const { lostAt } = getState();
    const sameSession = (this.syncedSession ?? sessionId) === sessionId;
    this.syncedSession = sessionId;
    this.retrier.reset();
    setState({
      status: "connected",
      lostAt: undefined,
      reconnectAttempts: 0,
      serverDown: false,
    });
    // The window may have changed since `init`.
    this.attachment.sendTerminal();
    if (this.quitting) return this.quit();
    this.queue.linkUp({ lostAt, sameSession, outputLost: outcome === "gap" });
    this.options.bus.emit("sync_complete", { outcome });
  }

  private lost(code: number, reason: string): void {
    const { quitting, renewed } = this;
    const { lastError } = this.attachment;
    const { canRejoin } = this.options;
    const plan = planClose(code, { errorCode: lastError?.code, quitting, renewed, canRejoin });
    this.renewed = false;
    if (plan !== "retry" && plan !== "renew" && plan !== "rejoin") {
      return this.stop({ cause: plan, text: lastError?.text ?? (reason || undefined) });
    }
    this.queue.linkDown();
    setState(({ lostAt = Date.now() }) => ({ status: "reconnecting", lostAt }));
    if (plan === "renew") return void this.renew();
    if (plan === "retry") return this.retrier.schedule();
    this.startAfresh();
    this.open();
  }

  private async renew(): Promise<void> {
    const verdict = await this.options.renewSignIn().catch(() => undefined);
    // Meanwhile the page may have been left, or a wake may have got through.
    if (getState().status !== "reconnecting") return;
    if (verdict === undefined) return this.retrier.schedule();
    if (!verdict) return this.stop({ cause: "signedOut" });
    this.renewed = true;
    this.open();
  }

  private stop(stop: Stop): void {
    this.retrier.reset();
    this.socket.close();
    this.queue.stop();
    setState({
      status: "disconnected",
      stop,
      lostAt: undefined,
      masked: false,
      latency: undefined,
    });
  }
}
