import type { TextChannel, TextLink } from "@maid/shared/protocol";
import type { Logger } from "pino";
import type { Draft, MessageType } from "./frames";
import { Journal } from "./journal";
import { LatestState } from "./latest-state";
import type { LogBudget } from "./log-budget";
import { nestsTooDeeply } from "./nesting";
import { Outbox } from "./outbox";
import { Pace } from "./pace";
import type { Pacer } from "./pacer";
import type { Packet } from "./packets";
import { ReplayLog } from "./replay-log";
import type { Subscriptions } from "./subscriptions";
import { partsThatFit } from "./text-pieces";

/** So much fits in a message even if JSON must escape every character. */
const MAX_TEXT_LENGTH = 32_000;

/** A flood is written as it comes, so that the throttle sees it before it fills the memory. */
const WRITE_AT_CHARACTERS = 64_000;

const UNLOGGED: ReadonlySet<MessageType> = new Set(["prompt", "pong", "completion"]);

export interface FeedOptions {
  resumeBytes: number;
  budget: LogBudget;
  pacer: Pacer;
  log: Logger;
}

/** Whoever is watching a feed now. */
export interface Viewer {
  readonly subscriptions: Subscriptions;
  deliver(frames: readonly string[]): void;
}

/** All that a session sends: it goes through the latest state, the outbox and the journal. */
export class Feed {
  readonly journal: Journal;
  readonly state = new LatestState();
  readonly pace: Pace;
  viewer: Viewer | undefined;
  private readonly outbox: Outbox;
  private readonly log: Logger;
  /** What a game says while it connects waits for the first browser's `sync_complete`. */
  private phase: "holding" | "flowing" | "disposed" = "holding";
  private hasWarned = false;

  constructor({ resumeBytes, budget, pacer, log }: FeedOptions) {
    this.journal = new Journal(new ReplayLog(resumeBytes, budget));
    // The log drops whole messages, so a small log needs small ones to keep anything.
    this.outbox = new Outbox(Math.min(MAX_TEXT_LENGTH, Math.ceil(resumeBytes / 8)));
    this.pace = new Pace(pacer, () => this.flush());
    this.log = log;
  }

  get isHolding(): boolean {
    return this.phase === "holding";
  }

  text(text: string, channel: TextChannel = "main", links?: TextLink[]): void {
    this.outbox.addText({ text, channel, links: links?.length ? links : undefined });
    this.updated();
  }

  prompt(whole: string): void {
    const text = whole.length > MAX_TEXT_LENGTH ? (partsThatFit(whole).at(-1) ?? "") : whole;
    this.state.prompt = text;
    this.outbox.addDraft(promptDraft(text), false);
    this.updated();
  }

  gmcp(name: string, data: unknown, serialised?: string): void {
    if (serialised === undefined && nestsTooDeeply(data))
      return this.warnOfDrop(name, "nested too deeply");
    const { packets, isState, isEvent } = this.state.absorb(
      name,
      data,
      performance.now(),
      serialised,
    );
    if (packets.length === 0) return this.warnOfDrop(name, "too large for a message");
    for (const { name, json } of packets) {
      this.outbox.addPacket({ name, json, live: true, logged: isEvent, isState });
    }
    this.updated();
  }

  /** A message of the session's own, which waits for nothing. */
  say(type: MessageType, payload: object, requestId?: string): void {
    const draft = { type, payload: JSON.stringify(payload), requestId };
    this.outbox.addDraft(draft, !UNLOGGED.has(type));
    this.pace.urgent();
  }

  acknowledge(requestId: string, echo: string | undefined): void {
    this.outbox.addDraft({ type: "ack", payload: JSON.stringify({ echo }), requestId }, true);
    this.pace.acknowledged();
  }

  latest(isWanted: (name: string) => boolean): Packet[] {
    return this.state.packets(performance.now()).filter((packet) => isWanted(packet.name));
  }

  /** Sends part of the latest state again. Nothing has happened, so nothing is logged. */
  restate(isWanted: (name: string) => boolean): void {
    for (const packet of this.latest(isWanted)) {
      this.outbox.addPacket({ ...packet, live: true, logged: false, isState: true });
    }
    this.pace.urgent();
  }

  /** Lets out what was held, but for the state that the first browser has just been given. */
  start(): void {
    this.phase = "flowing";
    this.outbox.withholdState();
    this.flush();
  }

  flush(): void {
    if (this.phase !== "flowing") return;
    const frames = this.journal.record(this.outbox.take(), this.viewer?.subscriptions);
    if (frames.length > 0) this.viewer?.deliver(frames);
  }

  dispose(): void {
    this.phase = "disposed";
    this.journal.dispose();
  }

  private updated(): void {
    if (this.outbox.size >= WRITE_AT_CHARACTERS) this.flush();
    this.pace.updated();
  }

  /** A game that does this once will do it for ever, so only the first time is a warning. */
  private warnOfDrop(name: string, why: string): void {
    const level = this.hasWarned ? "debug" : "warn";
    this.hasWarned = true;
    this.log[level]({ package: name.slice(0, 100) }, `Dropped a GMCP package that was ${why}`);
  }
}

export function promptDraft(text: string): Draft {
  return { type: "prompt", payload: JSON.stringify({ text }) };
}
