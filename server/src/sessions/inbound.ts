import {
  ErrorCode,
  terminalInfoSchema,
  type CommandPayload,
  type GmcpMessage,
} from "@maid/shared/protocol";
import * as z from "zod/mini";
import type { GameLink } from "../games/game";
import type { SessionMessage } from "./attachment";
import { CommandGate } from "./command-gate";
import type { Feed } from "./feed";
import { Subscriptions } from "./subscriptions";
import { TokenBucket } from "./token-bucket";
import type { Visit } from "./visit";

/** Together these keep a `completion` within one message. */
const MAX_COMPLETIONS = 200;
const MAX_WORD_LENGTH = 200;

/** For packages and completions, which cost the game work as commands do. */
const REQUEST_BURST = 100;
const REQUESTS_PER_SECOND = 40;

const namesSchema = z.array(z.string());

export interface InboundEvents {
  commanded(): void;
  quit(): void;
}

/** Acts on what a browser sends to its session. */
export class Inbound {
  private readonly gate = new CommandGate();
  private readonly requests = new TokenBucket(REQUEST_BURST, REQUESTS_PER_SECOND);

  constructor(
    private readonly feed: Feed,
    private readonly link: GameLink,
    private readonly events: InboundEvents,
  ) {}

  receive(message: SessionMessage, visit: Visit): void {
    switch (message.type) {
      case "command":
        return this.command(message.id, message.payload);
      case "ping":
        return this.feed.say("pong", { echo: message.ts }, message.id);
      case "complete":
        return this.complete(message.id, message.payload.partial);
      case "gmcp":
        return this.gmcp(message.id, message.payload, visit);
      case "malformed":
        return this.complain(message.text, message.id);
    }
  }

  private command(id: string, { text, masked }: CommandPayload): void {
    const verdict = this.gate.admit(id, text, performance.now());
    // The first `ack` is in the log with the echo. A second echo would show the command twice.
    if (verdict === "repeat") return this.feed.say("ack", {}, id);
    if (verdict !== "run") return this.feed.say("nack", verdict, id);
    this.events.commanded();
    this.feed.pace.commandBegan();
    this.link.send(text, (echo) => this.feed.acknowledge(id, masked ? undefined : echo));
  }

  private complete(id: string, partial: string): void {
    if (!this.mayAsk(id)) return;
    const completions = this.link
      .complete(partial)
      .filter((word) => word.length <= MAX_WORD_LENGTH)
      .slice(0, MAX_COMPLETIONS);
    this.feed.say("completion", { completions }, id);
  }

  private gmcp(id: string, { package: name, data }: GmcpMessage, visit: Visit): void {
    const lower = name.toLowerCase();
    if (lower === "core.quit") return this.events.quit();
    if (lower === "core.terminal") return this.resize(id, data);
    if (!this.mayAsk(id)) return;
    if (lower !== "core.refresh" && !/^core\.supports\.(set|add|remove)$/.test(lower)) {
      return this.link.sendPackage(name, data);
    }
    const names = namesSchema.safeParse(data);
    if (!names.success) return this.complain(`${name} takes a list of package names.`, id);
    if (lower === "core.refresh") this.refresh(names.data);
    else this.resubscribe(lower, names.data, visit);
  }

  private resize(id: string, data: unknown): void {
    const terminal = terminalInfoSchema.safeParse(data);
    if (terminal.success) this.link.setTerminal(terminal.data);
    else this.complain("Core.Terminal takes cols and rows, whole numbers from 1 to 65535.", id);
  }

  private refresh(names: string[]): void {
    const asked = new Subscriptions(names);
    const sent = new Subscriptions(this.link.refresh(names));
    this.feed.restate((name) => asked.covers(name) && !sent.covers(name));
  }

  private resubscribe(change: string, names: string[], visit: Visit): void {
    // What is waiting belongs to the old subscriptions.
    this.feed.flush();
    const before = visit.subscriptions;
    if (change.endsWith("remove")) {
      visit.subscriptions = before.without(names);
      return;
    }
    visit.subscriptions = change.endsWith("add") ? before.with(names) : new Subscriptions(names);
    this.feed.restate((name) => !before.wants(name));
    this.link.sendPackage("Core.Supports.Add", names);
  }

  private mayAsk(id: string): boolean {
    if (this.requests.take(performance.now()) === 0) return true;
    const text = "Too many requests came at once, so this one was dropped.";
    this.feed.say("error", { text, code: ErrorCode.rateLimited }, id);
    return false;
  }

  private complain(text: string, id: string | undefined): void {
    this.feed.say("error", { text, code: ErrorCode.badMessage }, id);
  }
}
