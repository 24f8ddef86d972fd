import { ErrorCode, type AttachOutcome, type SystemLevel } from "@maid/shared/protocol";
import type { Game, GameLink, GameOutput, LinkDetails } from "../games/game";
import type { Attachment, AttachRequest, Peer, SessionMessage } from "./attachment";
import type { Seat } from "./directory";
import { FAREWELLS, RefusedError, sessionOver, type Farewell } from "./farewell";
import { Feed, type FeedOptions } from "./feed";
import { Inbound } from "./inbound";
import { planAttach, type AttachPlan } from "./plan-attach";
import { newToken, ResumeTokens } from "./resume-tokens";
import { syncFrames } from "./sync";
import { Visit, type VisitHost } from "./visit";

/** What sessions share, and how they report to whoever keeps them. */
export interface SessionHome extends FeedOptions {
  resumeSeconds: number;
  attached(outcome: AttachOutcome): void;
  commanded(): void;
  ended(session: Session, keepsLog: boolean): void;
  /** The session has ended and its log is gone. */
  disposed(session: Session): void;
}

interface Ended {
  farewell: Farewell;
  /** The number of the `error` that told of it. */
  seq: number;
}

/** One character's connection to the game. It outlives the sockets that attach to it. */
export class Session implements VisitHost {
  readonly id: string;
  readonly startedAt = Date.now();
  /** These four are those of the last browser to attach. */
  seat: Seat;
  address: string;
  client: string;
  private openedAt = 0;

  private readonly feed: Feed;
  private readonly tokens = new ResumeTokens();
  private readonly isTransient: boolean;
  private link: GameLink | undefined;
  private inbound: Inbound | undefined;
  private visit: Visit | undefined;
  private expiry: NodeJS.Timeout | undefined;
  private ending: Ended | undefined;
  private isDiscarded = false;

  constructor(
    request: AttachRequest,
    private readonly home: SessionHome,
  ) {
    this.id = request.hello?.sessionId ?? newToken();
    this.seat = request.seat;
    this.address = request.address;
    this.client = request.client;
    this.isTransient = request.transient ?? false;
    this.feed = new Feed(home);
  }

  get isAttached(): boolean {
    return this.visit !== undefined;
  }

  details(): LinkDetails {
    return this.link?.details() ?? { options: [] };
  }

  accepts(token: string | undefined): boolean {
    return this.tokens.accepts(token);
  }

  async connect(game: Game, { seat, address, terminal }: AttachRequest): Promise<void> {
    const { id: characterId, ...character } = seat.character;
    const player = { ...character, characterId, address, terminal };
    const link = await game.connect(player, this.output());
    if (this.ending) return link.close();
    this.link = link;
    this.inbound = new Inbound(this.feed, link, {
      commanded: this.home.commanded,
      quit: () => this.discard(FAREWELLS.quit),
    });
  }

  attach(request: AttachRequest, peer: Peer): Attachment {
    if (this.ending && this.isDiscarded) throw new RefusedError(this.ending.farewell);
    if (request.openedAt < this.openedAt) throw new RefusedError(FAREWELLS.openedElsewhere);
    this.dismiss(FAREWELLS.openedElsewhere);
    this.feed.flush();
    this.seat = request.seat;
    this.address = request.address;
    this.client = request.client;
    this.openedAt = request.openedAt;

    const plan = this.plan(request);
    const resumeToken = this.tokens.attach(request.resumeToken, request.hello?.resumeToken);
    const visit = new Visit(this, peer, request.subscriptions);
    const start = { sessionId: this.id, resumeToken, ...plan };
    visit.catchUp(syncFrames(this.feed, start, visit.subscriptions));
    this.visit = this.feed.viewer = visit;
    if (plan.outcome === "new") this.feed.start();
    this.home.attached(plan.outcome);

    if (this.ending) this.repeatEnding(this.ending, plan, visit);
    else this.welcome(request);
    return visit;
  }

  receive(message: SessionMessage, visit: Visit): void {
    this.inbound?.receive(message, visit);
  }

  setPaused(paused: boolean): void {
    this.link?.setPaused(paused);
  }

  left(): void {
    this.visit = this.feed.viewer = undefined;
    if (this.isTransient) return this.discard(FAREWELLS.quit);
    this.link?.setPresent(false);
    this.expireLater();
  }

  notify(text: string, level: SystemLevel): void {
    this.feed.say("system", { text, level });
  }

  /** Ends the session and keeps its log for a while, so that the player can read what happened. */
  end(farewell: Farewell): void {
    if (this.ending) return;
    this.ending = { farewell, seq: Infinity };
    const { link } = this;
    this.link = this.inbound = undefined;
    link?.close();
    if (farewell.code) this.feed.say("error", { text: farewell.text, code: farewell.code });
    this.feed.flush();
    this.ending.seq = this.feed.journal.seq;
    this.dismiss(farewell);
    this.home.ended(this, !this.isDiscarded);
    this.expireLater();
  }

  /** Ends the session, if it has not ended, and forgets it. */
  discard(farewell: Farewell): void {
    this.isDiscarded = true;
    this.end(farewell);
    clearTimeout(this.expiry);
    this.feed.dispose();
    this.home.disposed(this);
  }

  private plan({ resumeToken, lastSeq, skipReplay }: AttachRequest): AttachPlan {
    const { journal } = this.feed;
    if (this.feed.isHolding) return { outcome: "new", afterSeq: 0 };
    if (skipReplay) return { outcome: "attached", afterSeq: journal.seq };
    return planAttach(journal, this.accepts(resumeToken) ? lastSeq : undefined);
  }

  private welcome({ terminal, subscriptions }: AttachRequest): void {
    clearTimeout(this.expiry);
    this.expiry = undefined;
    if (terminal) this.link?.setTerminal(terminal);
    this.link?.setPresent(true);
    this.link?.sendPackage("Core.Supports.Add", subscriptions);
  }

  /** The reason is in the replay, unless the browser had read that far. */
  private repeatEnding(ending: Ended, plan: AttachPlan, visit: Visit): void {
    const { code, text } = ending.farewell;
    if (code && plan.outcome !== "new" && plan.afterSeq >= ending.seq) {
      const draft = { type: "error", payload: JSON.stringify({ text, code }) } as const;
      visit.deliver([this.feed.journal.number(draft)]);
    }
    this.dismiss(ending.farewell);
  }

  private dismiss(farewell: Farewell): void {
    const { visit } = this;
    this.visit = this.feed.viewer = undefined;
    visit?.dismiss(farewell);
  }

  private expireLater(): void {
    clearTimeout(this.expiry);
    const expire = (): void => this.discard(FAREWELLS.sessionGone);
    this.expiry = setTimeout(expire, this.home.resumeSeconds * 1000).unref();
  }

  private output(): GameOutput {
    const { feed } = this;
    return {
      text: (text, channel, links) => feed.text(text, channel, links),
      prompt: (text) => feed.prompt(text),
      gmcp: (name, data, json) => feed.gmcp(name, data, json),
      end: (reason) => this.end(sessionOver(ErrorCode.gameClosed, reason)),
    };
  }
}
