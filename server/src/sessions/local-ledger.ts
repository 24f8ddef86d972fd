import type { QueueStatus } from "@maid/shared/protocol";
import { AddressCounts, addressKey } from "../addresses";
import type { Arrival, Claim, Ledger, Limits } from "./ledger";
import { DEPARTURES_KEPT, describePlace, PLACE_KEPT_MS, SEAT_HELD_MS } from "./queue-rules";

interface Place {
  arrival: Arrival;
  lapsesAt: number;
  wasCalled: boolean;
}

/** The ledger of a single node. */
export class LocalLedger implements Ledger {
  /** From each character with a session to the address that started it. */
  private readonly seats = new Map<string, string>();
  private readonly perAddress = new AddressCounts();
  private places: Place[] = [];
  private readonly departures: number[] = [];

  constructor(
    private readonly limits: Limits,
    private readonly now: () => number = Date.now,
  ) {}

  async claim(arrival: Arrival, mayQueue: boolean): Promise<Claim> {
    const { maxPerAddress } = this.limits;
    const key = addressKey(arrival.address);
    if (maxPerAddress > 0 && this.perAddress.of(key) >= maxPerAddress) return "addressLimit";

    const queue = this.queue();
    const index = queue.findIndex((place) => place.arrival.characterId === arrival.characterId);
    if ((index === -1 ? queue.length : index) >= this.freeSeats()) {
      const place = { arrival, lapsesAt: this.now() + PLACE_KEPT_MS, wasCalled: false };
      if (mayQueue) queue[index === -1 ? queue.length : index] = place;
      return "full";
    }
    if (index !== -1) queue.splice(index, 1);
    this.seats.set(arrival.characterId, key);
    this.perAddress.add(key, 1);
    return "granted";
  }

  release(characterId: string): void {
    const key = this.seats.get(characterId);
    if (key === undefined) return;
    this.seats.delete(characterId);
    this.perAddress.add(key, -1);
    if (this.departures.push(this.now()) > DEPARTURES_KEPT) this.departures.shift();
  }

  async count(): Promise<number> {
    return this.seats.size;
  }

  async queueStatus(userId: string, characterId?: string): Promise<QueueStatus> {
    const queue = this.queue();
    const index = queue.findIndex(
      ({ arrival }) =>
        arrival.userId === userId && (characterId ?? arrival.characterId) === arrival.characterId,
    );
    const now = this.now();
    const status = describePlace({
      position: index + 1,
      length: queue.length,
      freeSeats: this.freeSeats(),
      departures: this.departures,
      now,
    });
    const place = queue[index];
    if (place && !place.wasCalled) {
      place.wasCalled = status.ready;
      place.lapsesAt = now + (status.ready ? SEAT_HELD_MS : PLACE_KEPT_MS);
    }
    return status;
  }

  async queued(): Promise<Arrival[]> {
    return this.queue().map((place) => place.arrival);
  }

  async leaveQueue(characterIds: readonly string[]): Promise<void> {
    const leaving = new Set(characterIds);
    this.places = this.places.filter((place) => !leaving.has(place.arrival.characterId));
  }

  private freeSeats(): number {
    return Math.max(0, this.limits.maxPlayers - this.seats.size);
  }

  private queue(): Place[] {
    const now = this.now();
    const stands = (place: Place): boolean => place.lapsesAt > now;
    if (!this.places.every(stands)) this.places = this.places.filter(stands);
    return this.places;
  }
}
