import { randomUUID } from "node:crypto";
import type { GmcpMessage, RoomInfo, ServerMessage } from "@maid/shared/protocol";
import { WebSocket } from "ws";
import type { WirePlayer } from "../../../wire/wire-player";

/** A player that keeps nothing but counts, so that thousands fit beside the server that is measured. */
export class Bot {
  /** Commands, and the echo game's answers to them. */
  sent = 0;
  answered = 0;
  outcome: string | undefined;
  closeCode: number | undefined;
  exits: string[] = [];
  /** Called with the milliseconds from a command to the first text after its `ack`. */
  onReply: (latency: number) => void = () => {};
  socket!: WebSocket;
  private readonly sentAt: number[] = [];
  private acknowledged = 0;
  private resumeToken: string | undefined;
  private lastSeq: number | undefined;

  /** @param player Absent for the bare relay, which has no sign-in, handshake or `ack`. */
  constructor(
    private readonly origin: string,
    readonly player?: WirePlayer,
  ) {}

  get isWaiting(): boolean {
    return this.sentAt.length > 0;
  }

  /** Resumes, once it has a token. */
  connect(): Promise<this> {
    const { origin, player } = this;
    const headers = { cookie: player?.api.cookieFor("/ws/game/v2") ?? "" };
    const url = `${origin.replace("http", "ws")}/ws/game/v2`;
    const socket = new WebSocket(url, { origin, headers, perMessageDeflate: false });
    this.socket = socket;
    this.closeCode = undefined;
    return new Promise((resolve, reject) => {
      socket.on("message", (data) => {
        const message = JSON.parse(String(data)) as ServerMessage;
        this.hear(message);
        if (message.type === (player ? "sync_complete" : "text")) resolve(this);
      });
      socket.on("error", reject).on("close", (code) => {
        if (socket === this.socket) this.closeCode = code;
        reject(new Error(`A bot's socket closed with ${code} before it was in the game.`));
      });
    });
  }

  command(text: string): void {
    this.sent++;
    this.sentAt.push(performance.now());
    if (!this.player) this.acknowledged++;
    this.send("command", { text });
  }

  send(type: string, payload: object): void {
    const message = { id: randomUUID(), type, ts: Date.now(), seq: this.sent, payload };
    this.socket.send(JSON.stringify(message), () => {});
  }

  private hear({ type, seq, payload }: ServerMessage): void {
    if (seq) this.lastSeq = seq;
    if (type === "ack") this.acknowledged++;
    else if (type === "text") this.read(payload.text);
    else if (type === "gmcp") this.noteExits([payload]);
    else if (type === "gmcp_batch") this.noteExits(payload.messages);
    else if (type === "hello") this.init();
    else if (type === "sync_start") {
      ({ resumeToken: this.resumeToken, outcome: this.outcome, afterSeq: this.lastSeq } = payload);
    }
  }

  private noteExits(packages: GmcpMessage[]): void {
    const room = packages.findLast((each) => each.package === "Room.Info")?.data as RoomInfo;
    if (room?.exits) this.exits = room.exits.map((exit) => exit.direction);
  }

  private read(text: string): void {
    this.answered += text.split("You did ").length - 1;
    for (; this.acknowledged > 0; this.acknowledged--) {
      this.onReply(performance.now() - this.sentAt.shift()!);
    }
  }

  private init(): void {
    const { resumeToken, lastSeq } = this;
    this.send("init", {
      protocolVersion: "1.0",
      clientVersion: "bench",
      characterId: this.player!.characterId,
      gmcpPackages: ["Char 1", "Room 1", "Comm 1", "Dialogue 1", "Quest 1", "Craft 1"],
      resumeToken,
      lastSeq,
      resumeOnly: resumeToken !== undefined,
    });
  }
}
