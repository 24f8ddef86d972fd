import type { QueueStatus, SystemLevel } from "@maid/shared/protocol";
import type {
  Ending,
  NodeStats,
  SessionDirectory,
  SessionFilter,
  SessionSummary,
} from "../sessions/directory";
import type { Ledger } from "../sessions/ledger";
import type { NodeDirectory } from "../sessions/node-directory";
import { Bus, outage, type BusOptions } from "./bus";
import type { Drain } from "./drain";
import type { Membership } from "./membership";

const MAX_OWED_ENDINGS = 1000;

interface DirectoryCalls {
  list(filter: SessionFilter): Promise<SessionSummary[]>;
  end(filter: SessionFilter, ending: Ending): number;
  notify(filter: SessionFilter, text: string, level: SystemLevel): Promise<number>;
  rename(userId: string, username: string): Promise<void>;
  figures(): NodeStats;
  drain(node: string): boolean;
}

export interface ClusterDirectoryOptions extends BusOptions {
  local: NodeDirectory;
  ledger: Ledger;
  membership: Membership;
  drain: Drain;
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

/** The sessions of every node. While Redis is away, it knows only of this node's. */
export class ClusterDirectory implements SessionDirectory {
  private readonly here: DirectoryCalls;
  private readonly bus: Bus<DirectoryCalls>;
  /** Sign-outs and bans that the other nodes have yet to hear of. */
  private readonly owed: [SessionFilter, Ending][] = [];

  constructor(private readonly options: ClusterDirectoryOptions) {
    const { local, membership, drain } = options;
    this.here = {
      list: (filter) => local.list(filter),
      end: (filter, ending) => local.endSessions(filter, ending),
      notify: (filter, text, level) => local.notify(filter, text, level),
      rename: (userId, username) => local.rename(userId, username),
      figures: () => ({ ...local.figures(), draining: membership.self.draining }),
      drain(node) {
        if (node === membership.self.name) drain.begin();
        return node === membership.self.name;
      },
    };
    this.bus = new Bus("directory", this.here, options);
    membership.on("inTouch", () => {
      for (const [filter, ending] of this.owed.splice(0)) void this.endElsewhere(filter, ending);
    });
  }

  listen(): Promise<void> {
    return this.bus.listen();
  }

  count(): Promise<number> {
    return this.options.ledger.count();
  }

  async list(filter: SessionFilter = {}): Promise<SessionSummary[]> {
    const others = await this.bus.askOthers("list", filter).catch(() => []);
    return [await this.here.list(filter), ...others].flat();
  }

  async end(filter: SessionFilter, ending: Ending): Promise<number> {
    return this.here.end(filter, ending) + (await this.endElsewhere(filter, ending));
  }

  async notify(filter: SessionFilter, text: string, level: SystemLevel): Promise<number> {
    const here = await this.here.notify(filter, text, level);
    return here + sum(await this.bus.askOthers("notify", filter, text, level).catch(() => []));
  }

  async rename(userId: string, username: string): Promise<void> {
    await this.here.rename(userId, username);
    // If this fails, the name is put right when the player next attaches.
    await this.bus.askOthers("rename", userId, username).catch(() => []);
  }

  queueStatus(userId: string, characterId?: string): Promise<QueueStatus> {
    return this.options.ledger.queueStatus(userId, characterId);
  }

  async stats(): Promise<NodeStats[]> {
    const [queue, others] = await Promise.all([
      this.options.ledger.queued().catch(() => []),
      this.bus.askOthers("figures").catch(() => []),
    ]);
    const byName = others.toSorted((a, b) => a.node.localeCompare(b.node));
    return [{ ...this.here.figures(), queued: queue.length }, ...byName];
  }

  async drain(node: string): Promise<boolean> {
    if (this.here.drain(node)) return true;
    return (await this.bus.askOthers("drain", node).catch(outage)).includes(true);
  }

  private async endElsewhere(filter: SessionFilter, ending: Ending): Promise<number> {
    const { local, membership } = this.options;
    try {
      // Just after an outage, other nodes may not be listening yet.
      if (!membership.isSettling) {
        const counts = await this.bus.askOthers("end", filter, ending);
        return sum(counts) + (await local.endWaits(filter));
      }
    } catch (error) {
      membership.lostTouch(error);
    }
    if (this.owed.push([filter, ending]) > MAX_OWED_ENDINGS) this.owed.shift();
    return 0;
  }
}
