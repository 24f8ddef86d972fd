import type { GmcpMessage, ServerMessage } from "@maid/shared/protocol";
import type { WireClient } from "../../server/src/gateway/testing/wire-client";
import type { WirePlayer } from "./wire-player";

/** Follows the protocol's rules for resuming, and drops no duplicate: one would be the server's fault. */
export class CarefulClient {
  readonly lines: string[] = [];
  readonly ticks: unknown[] = [];
  readonly echoes: string[] = [];
  readonly sent: string[] = [];
  readonly faults: string[] = [];
  /** A command's text is its id. */
  private readonly unacknowledged = new Set<string>();
  private link: WireClient | undefined;
  private token: string | null = null;
  private lastSeq: number | null = null;

  constructor(private readonly player: WirePlayer) {}

  /** @param deafAfter How many messages after `hello` get through. */
  async connect({ deafAfter = Infinity } = {}): Promise<WireClient> {
    const link = this.player.open();
    this.link = link;
    link.onMessage = (message) => {
      if (link === this.link && link.messages.length <= deafAfter + 1) this.hear(message, link);
    };
    return link.init(this.player.characterId, {
      gmcpPackages: ["Test 1"],
      resumeToken: this.token,
      lastSeq: this.lastSeq,
      resumeOnly: this.token !== null,
    });
  }

  /** What the server sends from now on is lost on the way. */
  goDeaf(): void {
    this.link = undefined;
  }

  command(): string {
    const text = `command ${this.sent.length}`;
    this.sent.push(text);
    this.unacknowledged.add(text);
    return this.link!.send("command", { text }, text);
  }

  private hear(message: ServerMessage, link: WireClient): void {
    if (message.type === "hello") return;
    if (message.type === "sync_start") {
      const { outcome, resumeToken, afterSeq } = message.payload;
      if (outcome !== (this.token ? "resumed" : "new")) this.faults.push(`outcome ${outcome}`);
      this.token = resumeToken;
      this.lastSeq = afterSeq;
      for (const text of this.unacknowledged) link.send("command", { text }, text);
      return;
    }
    if (message.seq <= this.lastSeq!) this.faults.push(`${message.seq} after ${this.lastSeq}`);
    this.lastSeq = message.seq;
    if (message.type === "text") this.lines.push(...message.payload.text.split("\n"));
    else if (message.type === "gmcp") this.note([message.payload]);
    else if (message.type === "gmcp_batch") this.note(message.payload.messages);
    else if (message.type === "nack" || message.type === "error") this.faults.push(message.type);
    else if (message.type === "ack") {
      this.unacknowledged.delete(message.requestId!);
      if (message.payload.echo !== undefined) this.echoes.push(message.payload.echo);
    }
  }

  private note(packages: GmcpMessage[]): void {
    for (const each of packages) if (each.package === "Test.Tick") this.ticks.push(each.data);
  }
}
