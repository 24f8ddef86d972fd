import { ErrorCode } from "@maid/shared/protocol";
import type { Logger } from "pino";
import { GameUnreachableError, type Game } from "../games/game";
import type { Attachment, AttachRequest, Peer, Switchboard } from "./attachment";
import { FAREWELLS, RefusedError, sessionOver, type Farewell } from "./farewell";
import type { Ledger } from "./ledger";
import { LogBudget } from "./log-budget";
import { Pacer } from "./pacer";
import { Session, type SessionHome } from "./session";

const RESTART_WARNING = "The server is restarting. Your connection to the game has closed.";

export interface RegistryOptions {
  game: Game;
  ledger: Ledger;
  log: Logger;
  resumeSeconds: number;
  resumeBytes: number;
  /** The bytes that all logs may hold together. */
  resumeBudget: number;
}

/** Another node took the character between the question of who has it and the claim. */
export class ClaimedElsewhereError extends RefusedError {
  constructor() {
    super(FAREWELLS.unavailable);
  }
}

/** This node's sessions, by character: at most one that is live, and the last that ended. */
export class Registry implements Switchboard {
  readonly counts = { commands: 0, attaches: { new: 0, resumed: 0, gap: 0, attached: 0 } };
  private readonly liveSessions = new Map<string, Session>();
  private readonly endedSessions = new Map<string, Session>();
  private readonly starting = new Map<string, Promise<Session>>();
  private readonly home: SessionHome;
  private isStopped = false;

  constructor(private readonly options: RegistryOptions) {
    const { log, resumeSeconds, resumeBytes, resumeBudget } = options;
    this.home = {
      log,
      resumeSeconds,
      resumeBytes,
      budget: new LogBudget(resumeBudget),
      pacer: new Pacer(),
      attached: (outcome) => void this.counts.attaches[outcome]++,
      commanded: () => void this.counts.commands++,
      ended: (session, keepsLog) => this.retire(session, keepsLog),
      disposed: (session) => this.forget(session),
    };
  }

  get live(): ReadonlyMap<string, Session> {
    return this.liveSessions;
  }

  get ended(): ReadonlyMap<string, Session> {
    return this.endedSessions;
  }

  get isIdle(): boolean {
    return this.live.size === 0 && this.starting.size === 0;
  }

  get logBytes(): number {
    return this.home.budget.bytes;
  }

  /** The session that the request's token is for, live or ended. */
  resumable({ seat, resumeToken }: AttachRequest): Session | undefined {
    const { id } = seat.character;
    return [this.live.get(id), this.ended.get(id)].find((each) => each?.accepts(resumeToken));
  }

  liveSession(characterId: string, token: string): Session | undefined {
    const session = this.live.get(characterId);
    return session?.accepts(token) ? session : undefined;
  }

  isPlaying(characterId: string): boolean {
    return this.live.has(characterId) || this.starting.has(characterId);
  }

  async attach(request: AttachRequest, peer: Peer): Promise<Attachment> {
    if (this.isStopped) throw new RefusedError(FAREWELLS.restarting);
    const { id } = request.seat.character;
    const resumed = this.resumable(request);
    if (resumed) return resumed.attach(request, peer);
    if (request.resumeOnly) {
      const isPlayed = this.isPlaying(id);
      throw new RefusedError(isPlayed ? FAREWELLS.openedElsewhere : FAREWELLS.sessionGone);
    }
    const session = await (this.starting.get(id) ?? this.live.get(id) ?? this.start(request));
    return session.attach(request, peer);
  }

  /** Warns every player, hangs up on the game and closes each socket as restarting. */
  closeAll(): void {
    for (const session of [...this.live.values()]) {
      session.notify(RESTART_WARNING, "warning");
      session.discard(FAREWELLS.restarting);
    }
  }

  stop(): void {
    this.isStopped = true;
    this.closeAll();
    for (const session of [...this.ended.values()]) session.discard(FAREWELLS.restarting);
  }

  private start(request: AttachRequest): Promise<Session> {
    const { id } = request.seat.character;
    const started = this.admit(request)
      .then(() => this.open(request))
      .finally(() => this.starting.delete(id));
    this.starting.set(id, started);
    return started;
  }

  private async admit({ seat, address, transient, maintenance }: AttachRequest): Promise<void> {
    if (maintenance !== undefined) {
      throw new RefusedError(sessionOver(ErrorCode.maintenance, maintenance));
    }
    const { userId, signInId, character } = seat;
    const arrival = { characterId: character.id, userId, signInId, address };
    const claim = await this.options.ledger.claim(arrival, !transient);
    if (claim === "elsewhere") throw new ClaimedElsewhereError();
    if (claim === "full") throw new RefusedError(FAREWELLS.gameFull);
    if (claim === "addressLimit") throw new RefusedError(FAREWELLS.addressLimit);
  }

  private async open(request: AttachRequest): Promise<Session> {
    const session = new Session(request, this.home);
    this.liveSessions.set(request.seat.character.id, session);
    try {
      if (this.isStopped) throw new RefusedError(FAREWELLS.restarting);
      await session.connect(this.options.game, request);
      return session;
    } catch (error) {
      const farewell = this.explain(error);
      session.discard(farewell);
      throw new RefusedError(farewell);
    }
  }

  private explain(error: unknown): Farewell {
    if (error instanceof RefusedError) return error.farewell;
    if (error instanceof GameUnreachableError) {
      return sessionOver(ErrorCode.gameUnreachable, error.message);
    }
    this.options.log.error({ err: error }, "The game failed to take a player");
    return sessionOver(ErrorCode.gameUnreachable, "The game could not take you. Try again soon.");
  }

  private retire(session: Session, keepsLog: boolean): void {
    const { id } = session.seat.character;
    this.liveSessions.delete(id);
    this.options.ledger.release(id);
    if (!keepsLog) return;
    this.ended.get(id)?.discard(FAREWELLS.sessionGone);
    this.endedSessions.set(id, session);
  }

  private forget(session: Session): void {
    const { id } = session.seat.character;
    if (this.ended.get(id) === session) this.endedSessions.delete(id);
  }
}
