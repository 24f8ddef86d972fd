import type { AttachOutcome, QueueStatus, SystemLevel } from "@maid/shared/protocol";
import type { LinkDetails } from "../games/game";

/** A character, and the sign-in that plays it. */
export interface Seat {
  userId: string;
  username: string;
  signInId: string;
  character: { id: string; name: string; class?: string; race?: string };
}

export interface SessionSummary extends LinkDetails {
  id: string;
  node: string;
  userId: string;
  username: string;
  characterId: string;
  characterName: string;
  address: string;
  /** The protocol, the client's version and its user agent. */
  client: string;
  /** False while the session waits for a browser. */
  attached: boolean;
  startedAt: number;
}

/** Matches the sessions that agree with every field given; `{}` matches all. */
export interface SessionFilter {
  sessionId?: string;
  userId?: string;
  signInId?: string;
  characterId?: string;
  /** An address, or a range such as `203.0.113.0/24`. */
  addressRange?: string;
}

export interface Ending {
  cause: "signedOut" | "kicked" | "banned" | "maintenance" | "deleted";
  text: string;
}

export interface NodeStats {
  node: string;
  draining: boolean;
  attached: number;
  /** Live sessions with no browser. */
  waiting: number;
  queued: number;
  /** These two count from the node's start. */
  commands: number;
  attaches: Record<AttachOutcome, number>;
  /** The median round trip of recent WebSocket pings, or null with none. */
  latencyMs: number | null;
  logBytes: number;
  memoryBytes: number;
}

/** The sessions of the whole install, as accounts and admins see them. */
export interface SessionDirectory {
  count(): Promise<number>;
  list(filter?: SessionFilter): Promise<SessionSummary[]>;
  /** Ends attached, waiting and queued sessions, and returns how many there were. */
  end(filter: SessionFilter, ending: Ending): Promise<number>;
  /** Sends a `system` message, and returns how many sessions got it. */
  notify(filter: SessionFilter, text: string, level: SystemLevel): Promise<number>;
  /** For a guest who has registered in the middle of a game. */
  rename(userId: string, username: string): Promise<void>;
  /** With no character, the user's best place. */
  queueStatus(userId: string, characterId?: string): Promise<QueueStatus>;
  /** One entry for each node, this one first. */
  stats(): Promise<NodeStats[]>;
  /** Sends new sessions to other nodes. False when there is no such node. */
  drain(node: string): Promise<boolean>;
}
