import {
  PROTOCOL_VERSION,
  type ServerMessage,
  type ServerMessageOf,
  type TerminalInfo,
} from "@maid/shared/protocol";
import type { GameWebSocket } from "@maid/shared/socket";
import type { CommandQueue } from "./command-queue";
import { Completer } from "./completer";
import { isConnected, useConnectionStore } from "./connection-store";
import { GMCPRouter } from "./gmcp-router";
import type { Arrival, MessageBus } from "./message-bus";
import { Place } from "./place";
import { Requests } from "./requests";

export interface AttachmentPorts {
  socket: GameWebSocket;
  bus: MessageBus;
  queue: CommandQueue;
  /** The server has let this socket into a session, and the replay begins. */
  admitted(): void;
  /** The replay has come to its end. */
  synced(): void;
}

/** Longer than the server takes to give up on reaching the game. */
const SYNC_MS = 30_000;

/** Speaks the protocol on an open socket: the handshake, then each message to where it belongs. */
export class Attachment {
  readonly place: Place;
  /** The player asked for this attempt, so it may start a session or take one. */
  asked = false;
  /** It explains a close that follows. */
  lastError: ServerMessageOf<"error">["payload"] | undefined;

  private readonly router: GMCPRouter;
  private readonly completer: Completer;
  private readonly requests = new Requests();

  constructor(
    private readonly characterId: string,
    private readonly ports: AttachmentPorts,
  ) {
    this.place = new Place(characterId);
    this.router = new GMCPRouter(ports.bus);
    this.completer = new Completer(ports.socket);
  }

  receive(message: ServerMessage): void {
    if (message.type === "hello") return this.greet(message);
    if (message.type === "sync_start") return this.startSync(message);
    const arrival = this.place.advance(message);
    if (arrival) this.deliver(message, arrival);
  }

  async complete(partial: string): Promise<string[]> {
    return isConnected(useConnectionStore.getState()) ? this.completer.ask(partial) : [];
  }

  sendPackage(name: string, data?: unknown): void {
    if (isConnected(useConnectionStore.getState()))
      this.ports.socket.send({ type: "gmcp", payload: { package: name, data } });
  }

  subscribe(name: string): void {
    const added = this.requests.subscribe(name);
    if (added) this.sendPackage("Core.Supports.Add", [added]);
  }

  setTerminal(change: Partial<TerminalInfo>): void {
    if (this.requests.changeTerminal(change)) this.sendTerminal();
  }

  sendTerminal(): void {
    this.sendPackage("Core.Terminal", this.requests.terminal);
  }

  private greet({ ts, payload }: ServerMessageOf<"hello">): void {
    const { socket } = this.ports;
    socket.send({
      type: "init",
      payload: {
        protocolVersion: PROTOCOL_VERSION,
        clientVersion: String(import.meta.env.MAID_VERSION),
        characterId: this.characterId,
        ...this.requests.forInit(payload.gmcpPackagesAvailable),
        ...this.place.greet(ts, this.asked),
      },
    });
    socket.expectReply(SYNC_MS);
  }

  private startSync({ payload }: ServerMessageOf<"sync_start">): void {
    const { socket, bus } = this.ports;
    const { outcome, sessionId } = payload;
    this.place.startSync(payload);
    this.asked = false;
    this.ports.admitted();
    // Before the replay, whose lines the logs file under it.
    useConnectionStore.setState({ sessionId });
    socket.startHeartbeat();
    if (outcome === "new" || outcome === "attached") bus.emit("reset", { outcome });
    bus.emit("sync_start", { outcome, sessionId });
  }

  private deliver(message: ServerMessage, arrival: Arrival): void {
    const { bus, queue } = this.ports;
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
        return queue.remove(message.requestId);
      case "nack":
        return queue.refused(message.requestId, message.payload.reason, message.payload.retryAfter);
      case "completion":
        return this.completer.answer(message.requestId, message.payload.completions);
      case "sync_complete":
        this.place.finishSync();
        return this.ports.synced();
    }
  }
}
