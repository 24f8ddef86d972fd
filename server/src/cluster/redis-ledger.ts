import type { QueueStatus } from "@maid/shared/protocol";
import * as z from "zod";
import { OutageError } from "../outage";
import { addressKey } from "../addresses";
import type { Arrival, Claim, Ledger, Limits } from "../sessions/ledger";
import {
  DEPARTURES_KEPT,
  describePlace,
  PLACE_KEPT_MS,
  SEAT_HELD_MS,
} from "../sessions/queue-rules";
import { parseNodeInfo, type Membership, type NodeInfo } from "./membership";
import type { RunScript } from "./scripts";

const arrivalSchema = z.object({
  characterId: z.string(),
  userId: z.string(),
  signInId: z.string(),
  address: z.string(),
});

export interface RedisLedgerOptions extends Limits {
  /** True for the built-in world, whose players must all be on one node. */
  needsHome: boolean;
  now?(): number;
}

/** Other nodes only: what this one holds, it knows without asking. */
export interface Whereabouts {
  owner?: NodeInfo;
  home?: NodeInfo;
}

/** The ledger that several nodes share. While Redis is away, it throws `OutageError`. */
export class RedisLedger implements Ledger {
  private lastCount = 0;

  constructor(
    private readonly membership: Membership,
    private readonly options: RedisLedgerOptions,
  ) {}

  async locate(character: string): Promise<Whereabouts> {
    const infos = await this.run("locate", { character });
    const [owner, home] = infos.map((json) => (json ? parseNodeInfo(json) : undefined));
    return { owner, home };
  }

  async claim(arrival: Arrival, mayQueue: boolean): Promise<Claim> {
    const lease = { character: arrival.characterId, address: addressKey(arrival.address) };
    const answer = this.run("claim", { ...lease, mayQueue, arrival: JSON.stringify(arrival) });
    const epoch = answer.then(([, granted]) => granted);
    await this.membership.hold(lease, this.options.needsHome, epoch);
    return (await answer)[0];
  }

  release(character: string): void {
    // A failure makes the node state its holdings again, and this will not be among them.
    if (this.membership.drop(character)) this.run("release", { character }).catch(() => {});
  }

  /** The status page should not fail for this, so the last count stands in. */
  async count(): Promise<number> {
    return (this.lastCount = await this.run("count").catch(() => this.lastCount));
  }

  async queueStatus(userId: string, characterId?: string): Promise<QueueStatus> {
    const character =
      characterId ?? (await this.queued()).find((each) => each.userId === userId)?.characterId;
    const [position, length, freeSeats, departures] = await this.run("place", {
      character,
      userId,
    });
    return describePlace({ position, length, freeSeats, departures, now: this.now() });
  }

  async queued(): Promise<Arrival[]> {
    return (await this.run("queued")).map((json) => arrivalSchema.parse(JSON.parse(json)));
  }

  async leaveQueue(characters: readonly string[]): Promise<void> {
    await this.run("unqueue", { characters });
  }

  private now(): number {
    return this.options.now?.() ?? Date.now();
  }

  private readonly run: RunScript = async (name, given) => {
    const { maxPlayers, maxPerAddress, needsHome } = this.options;
    const rules = {
      maxPlayers,
      maxPerAddress,
      needsHome,
      now: this.now(),
      placeKeptMs: PLACE_KEPT_MS,
      seatHeldMs: SEAT_HELD_MS,
      departuresKept: DEPARTURES_KEPT,
    };
    try {
      return await this.membership.run(name, { ...rules, ...given });
    } catch (cause) {
      this.membership.lostTouch(cause);
      throw new OutageError("The game cannot take new players just now. Try again in a moment.", {
        cause,
      });
    }
  };
}
