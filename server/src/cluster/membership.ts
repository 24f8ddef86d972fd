import { EventEmitter } from "node:events";
import type { Logger } from "pino";
import * as z from "zod";
import { reasonOf } from "../operator-error";
import type { RunScript } from "./scripts";

const RENEW_MS = 1000;

/** How long a dead node keeps its characters from being played. */
export const LEASE_MS = 6000;

/** After an outage, this is time enough for every node to say again what it holds. */
const SETTLE_MS = 3 * RENEW_MS;

const infoSchema = z.object({
  /** New at each start, so that a restarted node inherits nothing. */
  id: z.string(),
  name: z.string(),
  /** Where it takes relayed browsers. */
  url: z.string(),
  draining: z.boolean(),
  /** Equal on nodes that share their secrets and their kind of game. */
  install: z.string(),
});
export type NodeInfo = z.infer<typeof infoSchema>;

export function parseNodeInfo(json: string): NodeInfo {
  return infoSchema.parse(JSON.parse(json));
}

interface Lease {
  character: string;
  epoch: number;
  address: string;
}

interface MembershipEvents {
  /** Another node took these under a later epoch while this one was out of touch. */
  lostCharacters: [characterIds: string[]];
  lostWorld: [];
  /** A node's lease has lapsed, or it has left. */
  departed: [nodeId: string];
  /** After each renewal, once Redis's picture can be trusted. */
  inTouch: [];
}

/**
 * This node's lease in Redis, and the leases on characters that hang from it. The node's own memory
 * is the truth about what it holds, and it states all of that again whenever Redis may have lost any.
 */
export class Membership extends EventEmitter<MembershipEvents> {
  /** As last seen, which is what a browser is relayed by while Redis is away. */
  others: NodeInfo[] = [];
  private readonly leases = new Map<string, Lease>();
  private homeEpoch: number | undefined;
  private mustAssert = true;
  private assertions = 0;
  private isAway = false;
  private settlesAt = 0;
  private timer: NodeJS.Timeout | undefined;
  private renewing: Promise<void> | undefined;

  constructor(
    readonly self: NodeInfo,
    readonly run: RunScript,
    private readonly log: Logger,
  ) {
    super();
  }

  get isHome(): boolean {
    return this.homeEpoch !== undefined;
  }

  /** While true, a character that Redis knows nothing of may still be alive on another node. */
  get isSettling(): boolean {
    return this.isAway || performance.now() < this.settlesAt;
  }

  async join(): Promise<void> {
    await this.exchange();
    this.timer = setInterval(() => void this.renew(), RENEW_MS).unref();
  }

  async leave(): Promise<void> {
    clearInterval(this.timer);
    await this.renewing;
    // If this fails, the lease lapses by itself.
    await this.run("leave").catch(() => {});
  }

  renew(): Promise<void> {
    return (this.renewing ??= this.exchange()
      .catch((error: unknown) => this.lostTouch(error))
      .finally(() => (this.renewing = undefined)));
  }

  /** For when a command has failed: whether it took effect is not known. */
  lostTouch(error: unknown): void {
    if (!this.isAway) this.log.error(`Redis is away (${reasonOf(error)}). Play goes on.`);
    this.isAway = this.mustAssert = true;
  }

  /** Keeps the lease that `claiming` gives, which resolves with its epoch or with 0. */
  async hold(
    lease: Omit<Lease, "epoch">,
    asHome: boolean,
    claiming: Promise<number>,
  ): Promise<void> {
    const { assertions } = this;
    const epoch = await claiming;
    if (epoch === 0) return;
    this.leases.set(lease.character, { ...lease, epoch });
    if (asHome) this.homeEpoch ??= epoch;
    // An assertion that was sent meanwhile did not know of this lease, and has erased it.
    if (assertions !== this.assertions) this.mustAssert = true;
  }

  /** False when the lease was not held. */
  drop(character: string): boolean {
    return this.leases.delete(character);
  }

  giveUpWorld(): void {
    this.homeEpoch = undefined;
    this.mustAssert = true;
  }

  private async exchange(): Promise<void> {
    const terms = { info: JSON.stringify(this.self), leaseMs: LEASE_MS };
    const [isStale, infos] = await this.run("renew", terms);
    if (isStale || this.mustAssert) await this.assert(terms);
    if (this.isAway) {
      this.log.info("Redis is back.");
      this.isAway = false;
      this.settlesAt = performance.now() + SETTLE_MS;
    }
    const before = this.others;
    this.others = infos.map(parseNodeInfo);
    for (const { id } of before) {
      if (!this.others.some((node) => node.id === id)) this.emit("departed", id);
    }
    if (!this.isSettling) this.emit("inTouch");
  }

  private async assert(terms: object): Promise<void> {
    this.mustAssert = false;
    this.assertions++;
    const holdings = { leases: [...this.leases.values()], homeEpoch: this.homeEpoch };
    const [hasLostWorld, lost] = await this.run("assert", { ...terms, ...holdings });
    if (hasLostWorld) {
      this.homeEpoch = undefined;
      this.leases.clear();
      this.emit("lostWorld");
    }
    for (const character of lost) this.leases.delete(character);
    if (lost.length > 0) this.emit("lostCharacters", lost);
  }
}
