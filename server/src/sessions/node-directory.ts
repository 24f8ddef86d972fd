import type { QueueStatus, SystemLevel } from "@maid/shared/protocol";
import { isInRange } from "../addresses";
import type {
  Ending,
  NodeStats,
  SessionDirectory,
  SessionFilter,
  SessionSummary,
} from "./directory";
import { farewellFor } from "./farewell";
import type { Arrival, Ledger } from "./ledger";
import type { Registry } from "./registry";
import type { Session } from "./session";

export interface NodeDirectoryOptions {
  node: string;
  registry: Registry;
  ledger: Ledger;
  latencyMs(): number | null;
}

function matches(filter: SessionFilter, subject: Arrival & { sessionId?: string }): boolean {
  const fields = ["sessionId", "userId", "signInId", "characterId"] as const;
  return (
    fields.every((field) => filter[field] === undefined || filter[field] === subject[field]) &&
    (filter.addressRange === undefined || isInRange(subject.address, filter.addressRange))
  );
}

function select(sessions: ReadonlyMap<string, Session>, filter: SessionFilter): Session[] {
  return [...sessions.values()].filter(({ id, seat, address }) => {
    const { userId, signInId, character } = seat;
    return matches(filter, { sessionId: id, userId, signInId, characterId: character.id, address });
  });
}

/** The directory of one node, which is the whole install unless there is a cluster. */
export class NodeDirectory implements SessionDirectory {
  constructor(private readonly options: NodeDirectoryOptions) {}

  count(): Promise<number> {
    return this.options.ledger.count();
  }

  async list(filter: SessionFilter = {}): Promise<SessionSummary[]> {
    return select(this.options.registry.live, filter).map((session) => ({
      ...session.details(),
      id: session.id,
      node: this.options.node,
      userId: session.seat.userId,
      username: session.seat.username,
      characterId: session.seat.character.id,
      characterName: session.seat.character.name,
      address: session.address,
      client: session.client,
      attached: session.isAttached,
      startedAt: session.startedAt,
    }));
  }

  async end(filter: SessionFilter, ending: Ending): Promise<number> {
    return this.endSessions(filter, ending) + (await this.endWaits(filter));
  }

  endSessions(filter: SessionFilter, ending: Ending): number {
    const { live, ended } = this.options.registry;
    const farewell = farewellFor(ending);
    const sessions = select(live, filter);
    for (const session of sessions) session.end(farewell);
    if (ending.cause === "signedOut" || ending.cause === "deleted") {
      // Whoever leaves on purpose leaves nothing behind to be read.
      for (const session of select(ended, filter)) session.discard(farewell);
    }
    return sessions.length;
  }

  async endWaits(filter: SessionFilter): Promise<number> {
    const { ledger } = this.options;
    const waiting = (await ledger.queued()).filter((arrival) => matches(filter, arrival));
    await ledger.leaveQueue(waiting.map((arrival) => arrival.characterId));
    return waiting.length;
  }

  async notify(filter: SessionFilter, text: string, level: SystemLevel): Promise<number> {
    const sessions = select(this.options.registry.live, filter);
    for (const session of sessions) session.notify(text, level);
    return sessions.length;
  }

  async rename(userId: string, username: string): Promise<void> {
    for (const session of select(this.options.registry.live, { userId })) {
      session.seat = { ...session.seat, username };
    }
  }

  queueStatus(userId: string, characterId?: string): Promise<QueueStatus> {
    return this.options.ledger.queueStatus(userId, characterId);
  }

  async stats(): Promise<NodeStats[]> {
    return [{ ...this.figures(), queued: (await this.options.ledger.queued()).length }];
  }

  /** What this node knows by itself. The queue belongs to no node. */
  figures(): NodeStats {
    const { node, registry, latencyMs } = this.options;
    const attached = [...registry.live.values()].filter((session) => session.isAttached).length;
    return {
      node,
      draining: false,
      attached,
      waiting: registry.live.size - attached,
      queued: 0,
      commands: registry.counts.commands,
      attaches: { ...registry.counts.attaches },
      latencyMs: latencyMs(),
      logBytes: registry.logBytes,
      memoryBytes: process.memoryUsage.rss(),
    };
  }

  /** A node that stands alone has nowhere to send new sessions. */
  async drain(): Promise<boolean> {
    return false;
  }
}
