import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Attachment, AttachRequest, Peer, Switchboard } from "../sessions/attachment";
import { FAREWELLS, RefusedError } from "../sessions/farewell";
import { ClaimedElsewhereError, type Registry } from "../sessions/registry";
import type { Session } from "../sessions/session";
import type { Drain } from "./drain";
import { LEASE_MS, type Membership } from "./membership";
import type { RedisLedger } from "./redis-ledger";
import type { Relays } from "./relays";

const RETRY_MS = 250;

/** A browser is kept waiting until a dead owner's lease lapses, which is sooner than it would retry. */
const PATIENCE_MS = LEASE_MS + 3000;

export interface ClusterSwitchboardOptions {
  registry: Registry;
  ledger: RedisLedger;
  membership: Membership;
  relays: Relays;
  drain: Drain;
}

/** Takes a browser to its session, on whichever node that is or should be. */
export class ClusterSwitchboard implements Switchboard {
  constructor(private readonly options: ClusterSwitchboardOptions) {}

  async attach(request: AttachRequest, peer: Peer): Promise<Attachment> {
    const deadline = performance.now() + PATIENCE_MS;
    do {
      const attachment =
        (await this.attachHere(request, peer, false)) ?? (await this.route(request, peer));
      if (attachment) return attachment;
      await sleep(RETRY_MS, undefined, { ref: false });
    } while (performance.now() < deadline);
    throw new RefusedError(FAREWELLS.unavailable);
  }

  liveSession(characterId: string, token: string): Session | undefined {
    return this.options.registry.liveSession(characterId, token);
  }

  /** Undefined when the session is not on this node, and will not start here. */
  async attachHere(
    request: AttachRequest,
    peer: Peer,
    mayStart: boolean,
  ): Promise<Attachment | undefined> {
    const { registry, membership, drain } = this.options;
    const isHere = registry.resumable(request) || registry.isPlaying(request.seat.character.id);
    if (!isHere && !(mayStart && drain.takesArrivals && !membership.isSettling)) return undefined;
    try {
      return await registry.attach(request, peer);
    } catch (error) {
      if (error instanceof ClaimedElsewhereError) return undefined;
      throw error;
    }
  }

  /** Undefined when things are changing, and it is worth asking again. */
  private async route(request: AttachRequest, peer: Peer): Promise<Attachment | undefined> {
    const { ledger, membership, relays, drain } = this.options;
    let whereabouts;
    try {
      whereabouts = await ledger.locate(request.seat.character.id);
    } catch (outage) {
      const found = await this.search(request, peer);
      if (found) return found;
      throw outage;
    }
    const { owner, home } = whereabouts;
    if (owner) return relays.attach(owner, request, peer, false);
    // A session that has ended has no lease, but its log may still be waiting somewhere.
    const found = request.resumeToken ? await this.search(request, peer) : undefined;
    if (found || membership.isSettling) return found;
    if (request.resumeOnly) throw new RefusedError(FAREWELLS.sessionGone);
    if (home) return relays.attach(home, request, peer, true);
    if (drain.takesArrivals) return this.attachHere(request, peer, true);

    const willing = membership.others.filter((node) => !node.draining);
    const chosen = willing[randomInt(Math.max(1, willing.length))];
    if (!chosen) throw new RefusedError(FAREWELLS.unavailable);
    return relays.attach(chosen, request, peer, true);
  }

  private async search(request: AttachRequest, peer: Peer): Promise<Attachment | undefined> {
    for (const node of this.options.membership.others) {
      const attachment = await this.options.relays.attach(node, request, peer, false);
      if (attachment) return attachment;
    }
    return undefined;
  }
}
