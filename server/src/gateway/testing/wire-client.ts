import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import {
  serverMessageSchema,
  type GmcpMessage,
  type InitPayload,
  type ServerMessage,
  type ServerMessageOf,
} from "@maid/shared/protocol";
import { WebSocket, type ClientOptions } from "ws";

type Type = ServerMessage["type"];

/** One socket to `/ws/game/v2`. It checks each message against the schema and keeps them all. */
export class WireClient {
  readonly messages: ServerMessage[] = [];
  readonly socket: WebSocket;
  /** The close code. */
  readonly closed: Promise<number>;
  onMessage: (message: ServerMessage) => void = () => {};
  private readonly changes = new EventEmitter();
  private closeCode: number | undefined;

  constructor(origin: string, cookie: string, options: ClientOptions = {}) {
    const url = `${origin.replace("http", "ws")}/ws/game/v2`;
    this.socket = new WebSocket(url, { origin, headers: { cookie }, ...options });
    this.socket.on("error", () => {});
    this.socket.on("message", (data) => {
      const message = serverMessageSchema.parse(JSON.parse(String(data)));
      this.messages.push(message);
      this.onMessage(message);
      this.changes.emit("change");
    });
    this.closed = new Promise((resolve) => {
      this.socket.on("close", (code) => {
        resolve((this.closeCode = code));
        this.changes.emit("change");
      });
    });
  }

  get sync() {
    return this.all("sync_start")[0]!.payload;
  }

  get lastSeq(): number {
    return Math.max(this.sync.afterSeq, this.messages.at(-1)!.seq);
  }

  /** What an automatic retry puts in `init`. */
  get resumption(): Partial<InitPayload> {
    return { resumeToken: this.sync.resumeToken, lastSeq: this.lastSeq, resumeOnly: true };
  }

  get lines(): string[] {
    return this.all("text").flatMap((message) => message.payload.text.split("\n"));
  }

  get packages(): GmcpMessage[] {
    return this.messages.flatMap((message) => {
      if (message.type === "gmcp") return [message.payload];
      return message.type === "gmcp_batch" ? message.payload.messages : [];
    });
  }

  dataOf(name: string): unknown[] {
    return this.packages.filter((each) => each.package === name).map((each) => each.data);
  }

  all<Wanted extends Type>(type: Wanted): ServerMessageOf<Wanted>[] {
    return this.messages.filter((each): each is ServerMessageOf<Wanted> => each.type === type);
  }

  /** Fails if the socket closes first. */
  async until<Result>(found: () => Result | undefined | false): Promise<Result> {
    for (;;) {
      const result = found();
      if (result) return result;
      if (this.closeCode !== undefined) {
        const last = JSON.stringify(this.messages.slice(-3)).slice(0, 1000);
        throw new Error(`The socket closed with ${this.closeCode}, after ${last}`);
      }
      await once(this.changes, "change");
    }
  }

  first<Wanted extends Type>(type: Wanted): Promise<ServerMessageOf<Wanted>> {
    return this.until(() => this.all(type)[0]);
  }

  async line(text: string): Promise<void> {
    await this.until(() => this.lines.includes(text));
  }

  send(type: string, payload: unknown, id: string = randomUUID()): string {
    this.socket.send(JSON.stringify({ id, type, ts: Date.now(), seq: 0, payload }), () => {});
    return id;
  }

  /** Resolves with the message that answers it. */
  ask(type: string, payload: unknown, id?: string): Promise<ServerMessage> {
    const from = this.messages.length;
    const sent = this.send(type, payload, id);
    return this.until(() => this.messages.slice(from).find((each) => each.requestId === sent));
  }

  command(text: string, id?: string): Promise<ServerMessage> {
    return this.ask("command", { text }, id);
  }

  /** Resolves when all that the server had to say before now has arrived. */
  async settle(): Promise<void> {
    await this.ask("ping", {});
  }

  async init(characterId: string, fields: Partial<InitPayload> = {}): Promise<this> {
    await this.first("hello");
    const gmcpPackages = ["Char 1", "Room 1", "Comm 1", "Quest 1"];
    const init = { protocolVersion: "1.0", clientVersion: "test", characterId, gmcpPackages };
    this.send("init", { ...init, resumeToken: null, lastSeq: null, ...fields });
    return this;
  }

  async attach(characterId: string, fields?: Partial<InitPayload>): Promise<this> {
    await this.init(characterId, fields);
    await this.first("sync_complete");
    return this;
  }

  /** The close code, and the code of the last `error` before it. */
  async farewell(): Promise<[number, string | undefined]> {
    return [await this.closed, this.all("error").at(-1)?.payload.code];
  }

  /** Drops the link with no goodbye. */
  async cut(): Promise<void> {
    this.socket.terminate();
    await this.closed;
  }
}
