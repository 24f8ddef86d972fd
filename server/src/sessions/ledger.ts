import type { QueueStatus } from "@maid/shared/protocol";

/** A character that wants a session. */
export interface Arrival {
  characterId: string;
  userId: string;
  signInId: string;
  address: string;
}

export interface Limits {
  maxPlayers: number;
  /** 0 for no limit. */
  maxPerAddress: number;
}

/** `elsewhere` means that another node has the character. */
export type Claim = "granted" | "full" | "addressLimit" | "elsewhere";

/** Who has a session and who waits for one, in the whole install: in this process, or in Redis. */
export interface Ledger {
  /** Takes a seat for this node. When the game is full, `mayQueue` takes a place in the queue. */
  claim(arrival: Arrival, mayQueue: boolean): Promise<Claim>;
  release(characterId: string): void;
  count(): Promise<number>;
  /** Asking keeps the place. With no character, the user's best place. */
  queueStatus(userId: string, characterId?: string): Promise<QueueStatus>;
  queued(): Promise<Arrival[]>;
  leaveQueue(characterIds: readonly string[]): Promise<void>;
}
