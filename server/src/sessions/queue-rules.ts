import type { QueueStatus } from "@maid/shared/protocol";

/** A hidden tab's timers may run only once a minute, and that should not cost it its place. */
export const PLACE_KEPT_MS = 75_000;

/** From when a player is told that a seat is free. Asking again does not prolong it. */
export const SEAT_HELD_MS = 20_000;

/** How many of the latest departures the estimate rests on. */
export const DEPARTURES_KEPT = 20;

export interface QueueFacts {
  /** From 1; 0 when not queued. */
  position: number;
  length: number;
  freeSeats: number;
  /** When the latest sessions ended, oldest first. */
  departures: readonly number[];
  now: number;
}

export function describePlace(facts: QueueFacts): QueueStatus {
  const { position, length, freeSeats } = facts;
  const queued = position > 0;
  // Whoever has lost a place may walk in if a seat is spare.
  const ready = queued ? position <= freeSeats : freeSeats > length;
  const ahead = (queued ? position : length + 1) - freeSeats;
  return { queued, ready, position, length, estimatedWaitSeconds: estimate(ahead, facts) };
}

function estimate(seatsNeeded: number, { departures, now }: QueueFacts): number | null {
  if (seatsNeeded <= 0) return 0;
  const [oldest] = departures;
  if (oldest === undefined || departures.length < 2) return null;
  return Math.ceil((seatsNeeded * (now - oldest)) / departures.length / 1000);
}
