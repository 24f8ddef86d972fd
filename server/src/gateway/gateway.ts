import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { MAX_CLIENT_FRAME_BYTES } from "@maid/shared/protocol";
import { WebSocketServer } from "ws";
import { AddressCounts, addressKey } from "../addresses";
import { FAREWELLS, type Farewell } from "../sessions/farewell";
import type { AdapterOptions, Caller } from "./caller";
import { GameSocket } from "./game-socket";
import type { Heartbeat } from "./heartbeat";
import { ORIGIN_REFUSED, protocolError, refuse } from "./refuse";
import { flatPeer, serveV1 } from "./v1";
import { V2Adapter } from "./v2";

const V1_PATH = "/ws/game";
const V2_PATH = "/ws/game/v2";

/** How many sockets with no session yet an address may have, for each session that it may have. */
const PENDING_PER_SESSION = 5;
const MIN_PENDING = 100;

export interface GatewayOptions extends AdapterOptions {
  heartbeat: Heartbeat;
  /** 0 for no limit. */
  maxPerAddress: number;
  addressOf(request: IncomingMessage): string;
  /** Asked only of a request that has an Origin. */
  isOriginAllowed(request: IncomingMessage): boolean;
}

/** Takes WebSocket upgrades and hands each socket to the adapter for its protocol. */
export class Gateway {
  private readonly server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MAX_CLIENT_FRAME_BYTES,
  });
  private readonly pending = new AddressCounts();
  private isStopped = false;

  constructor(private readonly options: GatewayOptions) {}

  handleUpgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const [path = "", query] = (request.url ?? "").split("?", 2);
    if (path !== V1_PATH && !path.startsWith(`${V1_PATH}/`)) return notFound(stream);
    const caller: Caller = {
      address: this.options.addressOf(request),
      cookie: request.headers.cookie,
      userAgent: (request.headers["user-agent"] ?? "").slice(0, 200),
      query: new URLSearchParams(query),
      // The wall clock orders sockets across nodes, and this form of it never steps back.
      openedAt: performance.timeOrigin + performance.now(),
    };
    const farewell = this.objection(request, path, caller);
    this.server.handleUpgrade(request, stream, head, (webSocket) => {
      const socket = new GameSocket(webSocket, stream);
      this.options.heartbeat.watch(webSocket);
      if (farewell) refuse(path === V1_PATH ? flatPeer(socket) : socket, farewell);
      else void this.serve(socket, path, caller);
    });
  }

  /** Closes every socket that is still open as restarting. */
  stop(): Promise<void> {
    this.isStopped = true;
    return this.options.heartbeat.closeAll();
  }

  private objection(request: IncomingMessage, path: string, caller: Caller): Farewell | undefined {
    const { isOriginAllowed, maxPerAddress } = this.options;
    if (this.isStopped) return FAREWELLS.restarting;
    if (path !== V1_PATH && path !== V2_PATH) {
      return protocolError(`This server speaks only ${V2_PATH} and ${V1_PATH}.`);
    }
    const hasOrigin = request.headers.origin !== undefined;
    if (hasOrigin ? !isOriginAllowed(request) : path !== V1_PATH) return ORIGIN_REFUSED;
    const maxPending = Math.max(MIN_PENDING, maxPerAddress * PENDING_PER_SESSION);
    const isCrowded =
      maxPerAddress > 0 && this.pending.of(addressKey(caller.address)) >= maxPending;
    return isCrowded ? FAREWELLS.addressLimit : undefined;
  }

  private async serve(socket: GameSocket, path: string, caller: Caller): Promise<void> {
    const key = addressKey(caller.address);
    this.pending.add(key, 1);
    if (path === V1_PATH) await serveV1(socket, caller, this.options);
    else await new V2Adapter(socket, this.options).serve(caller);
    this.pending.add(key, -1);
  }
}

function notFound(stream: Duplex): void {
  stream.on("error", () => stream.destroy());
  stream.end("HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n", () => stream.destroy());
}
