import {
  CloseCode,
  PROTOCOL_VERSION,
  type ServerMessage,
  type ServerMessageOf,
  type TerminalInfo,
} from "@maid/shared/protocol";
import { GameWebSocket } from "@maid/shared/socket";
import { CommandQueue } from "./command-queue";
import { Completer } from "./completer";
import type { Connection } from "./connection";
import { isConnected, useConnectionStore, type Stop } from "./connection-store";
import { GMCPRouter } from "./gmcp-router";
import { keepLeftovers, takeLeftovers } from "./leftovers";
import type { Arrival, MessageBus } from "./message-bus";
import { Place } from "./place";
import { planClose } from "./plan-close";
import { Requests } from "./requests";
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
/** Longer than the server takes to give up on reaching the game. */
const SYNC_MS = 30_000;

const { getState, setState } = useConnectionStore;

/** Keeps one character attached to its session, and puts what arrives on the bus. */
export class GameConnection implements Connection {
  private readonly socket: GameWebSocket;
  private readonly place: Place;
  private readonly router: GMCPRouter;
  private readonly completer: Completer;
  private readonly retrier: Retrier;
  private readonly requests = new Requests();
  private readonly queue = new CommandQueue({
    transmit: (id, text, masked) => {
      this.socket.send({ type: "command", payload: masked ? { text, masked } : { text } }, id);
      this.socket.expectReply(ACK_MS);
    },
    changed: (commands) => setState({ commands }),
  });

  /** The player asked for this attempt, so it may start a session or take one. */
  private asked = false;
  /** The last whose replay came to its end. Only into it may a command be sent again. */
  private syncedSession: string | undefined;
  private renewed = false;
  private quitting = false;
  private lastError: ServerMessageOf<"error">["payload"] | undefined;

  constructor(private readonly options: ConnectionOptions) {
    this.place = new Place(options.characterId);
    this.router = new GMCPRouter(options.bus);
    this.socket = new GameWebSocket(options.url, {
      message: (message) => this.receive(message),
      lost: (code, reason) => this.lost(code, reason),
      latency: (latency) => setState({ latency }),
      stale: (stale) => {
        if (isConnected(getState())) setState({ status: stale ? "stale" : "connected" });
      },
    });
    this.completer = new Completer(this.socket);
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
    this.asked = asked;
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

  async complete(partial: string): Promise<string[]> {
    return isConnected(getState()) ? this.completer.ask(partial) : [];
  }

  sendPackage(name: string, data?: unknown): void {
    if (isConnected(getState()))
      this.socket.send({ type: "gmcp", payload: { package: name, data } });
  }

  subscribe(name: string): void {
    const added = this.requests.subscribe(name);
    if (added) this.sendPackage("Core.Supports.Add", [added]);
  }

  setTerminal(change: Partial<TerminalInfo>): void {
    if (this.requests.changeTerminal(change))
      this.sendPackage("Core.Terminal", this.requests.terminal);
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
    this.place.forget();
    this.asked = true;
    this.quitting = false;
  }

  private open(): void {
    this.lastError = undefined;
    this.socket.open();
  }

  private receive(message: ServerMessage): void {
    if (message.type === "hello") return this.greet(message);
    if (message.type === "sync_start") return this.startSync(message);
    const arrival = this.place.advance(message);
    if (arrival) this.deliver(message, arrival);
  }

  private greet({ ts, payload }: ServerMessageOf<"hello">): void {
    this.socket.send({
      type: "init",
      payload: {
        protocolVersion: PROTOCOL_VERSION,
        clientVersion: String(import.meta.env.MAID_VERSION),
        characterId: this.options.characterId,
        ...this.requests.forInit(payload.gmcpPackagesAvailable),
        ...this.place.greet(ts, this.asked),
      },
    });
    this.socket.expectReply(SYNC_MS);
  }

  private startSync({ payload }: ServerMessageOf<"sync_start">): void {
    const { outcome, sessionId } = payload;
    this.place.startSync(payload);
    this.asked = this.renewed = false;
    // Before the replay, whose lines the logs file under it.
    setState({ sessionId });
    this.socket.startHeartbeat();
    if (outcome === "new" || outcome === "attached") this.options.bus.emit("reset", { outcome });
    this.options.bus.emit("sync_start", { outcome, sessionId });
  }

  private finishSync(): void {
    const { sessionId, outcome } = this.place;
    const { lostAt } = getState();
    const sameSession = (this.syncedSession ?? sessionId) === sessionId;
    this.syncedSession = sessionId;
    this.place.finishSync();
    this.retrier.reset();
    setState({
      status: "connected",
      lostAt: undefined,
      reconnectAttempts: 0,
      serverDown: false,
    });
    // The window may have changed since `init`.
    this.sendPackage("Core.Terminal", this.requests.terminal);
    if (this.quitting) return this.quit();
    this.queue.linkUp({ lostAt, sameSession, outputLost: outcome === "gap" });
    this.options.bus.emit("sync_complete", { outcome });
  }

  private deliver(message: ServerMessage, arrival: Arrival): void {
    const { bus } = this.options;
    switch (message.type) {
      case "text":
      case "prompt":
      case "system":
        return bus.emit(message.type, message.payload, arrival);
      case "error":
        if (message.payload.code !== undefined) this.lastError = message.payload;
        return bus.emit("error", message.payload, arrival);
      case "gmcp":
        return this.router.dispatch(message.payload, arrival);
      case "gmcp_batch":
        return this.router.dispatchBatch(message.payload.messages, arrival);
      case "ack":
        bus.emit("ack", message.payload, arrival);
        return this.queue.remove(message.requestId);
      case "nack":
        return this.queue.refused(
          message.requestId,
          message.payload.reason,
          message.payload.retryAfter,
        );
      case "completion":
        return this.completer.answer(message.requestId, message.payload.completions);
      case "sync_complete":
        return this.finishSync();
    }
  }

  private lost(code: number, reason: string): void {
    const { quitting, renewed, lastError } = this;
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
