import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { isIPv6, type AddressInfo } from "node:net";
import { MAX_CLIENT_FRAME_BYTES } from "@maid/shared/protocol";
import type { Logger } from "pino";
import { WebSocketServer } from "ws";
import { Connection } from "../gateway/connection";
import { GameSocket } from "../gateway/game-socket";
import { Heartbeat } from "../gateway/heartbeat";
import { OperatorError, reasonOf } from "../operator-error";
import type { Attachment, AttachRequest, Peer, SessionMessage } from "../sessions/attachment";
import { FRAME_SEPARATOR, NOT_HERE, type RelayOpening } from "./relay-protocol";
import type { Seal } from "./seal";

const OPENING_WITHIN_MS = 10_000;

/** A browser's frame can grow some fivefold when it is written again: `1e20` becomes 21 digits. */
const MAX_FRAME_BYTES = 8 * MAX_CLIENT_FRAME_BYTES;

/** Undefined when the session is not here and will not be. */
export type AttachHere = (
  request: AttachRequest,
  peer: Peer,
  mayStart: boolean,
) => Promise<Attachment | undefined>;

/** Takes the browsers that other nodes relay here. It has a listener of its own, for a private network. */
export class RelayServer {
  private readonly heartbeat = new Heartbeat();
  private server: WebSocketServer | undefined;

  constructor(
    private readonly attachHere: AttachHere,
    private readonly seal: Seal,
    private readonly log: Logger,
  ) {}

  /** Resolves with the address that other nodes are to use. */
  async listen(host: string, port: number): Promise<string> {
    const server = new WebSocketServer({
      host,
      port,
      maxPayload: MAX_FRAME_BYTES,
      clientTracking: false,
    });
    this.server = server;
    await once(server, "listening").catch((error: unknown) => {
      throw new OperatorError(
        `Cannot listen for other nodes on ${host}, port ${port} (${reasonOf(error)}): correct --node-host or --node-port.`,
      );
    });
    server.on("error", (err) => this.log.error({ err }, "The listener for other nodes failed"));
    server.on("connection", (webSocket, { socket }) => {
      this.heartbeat.watch(webSocket);
      this.serve(new GameSocket(webSocket, socket));
    });
    return `ws://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  }

  async stop(): Promise<void> {
    this.server?.close();
    await this.heartbeat.closeAll();
  }

  private serve(socket: GameSocket): void {
    const peer = socket.through((frames) => [frames.join(FRAME_SEPARATOR)]);
    const connection = new Connection(socket, peer, this.log);
    const hangUp = (): void => socket.webSocket.terminate();
    const deadline = setTimeout(hangUp, OPENING_WITHIN_MS);
    const challenge = randomUUID();
    let isTrusted = false;
    socket.listen({
      message: (text = "") => {
        if (isTrusted) return this.pass(text, connection, hangUp);
        const opening = this.seal.open<RelayOpening>(text);
        if (opening?.challenge !== challenge) return hangUp();
        isTrusted = true;
        clearTimeout(deadline);
        void connection.join(this.attach(opening, peer, socket));
      },
      drained: () => connection.drained(),
      closed: () => {
        clearTimeout(deadline);
        connection.closed();
      },
    });
    socket.send([challenge]);
  }

  /** The other node has checked the message already. */
  private pass(text: string, connection: Connection, hangUp: () => void): void {
    try {
      connection.receive(JSON.parse(text) as SessionMessage);
    } catch {
      hangUp();
    }
  }

  private async attach(opening: RelayOpening, peer: Peer, socket: GameSocket): Promise<Attachment> {
    const attachment = await this.attachHere(opening.request, peer, opening.mayStart);
    if (!attachment) socket.webSocket.close(NOT_HERE);
    return attachment ?? { receive() {}, drained() {}, detach() {} };
  }
}
