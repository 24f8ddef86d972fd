import { create } from "zustand";

export type ConnectionStatus =
  | "connecting"
  | "connected"
  /** Connected, but a ping has gone unanswered. */
  | "stale"
  | "reconnecting"
  /** Nothing more is tried until the player asks; `stop` says why. */
  | "disconnected";

export type StopCause =
  | "quit"
  /** The player chose to disconnect while the link was down, so the session may live on. */
  | "quitUnheard"
  | "over"
  | "elsewhere"
  | "kicked"
  | "refused"
  | "queued"
  | "unreachable"
  | "signedOut";

export interface Stop {
  cause: StopCause;
  /** The server's own words. */
  text?: string;
}

export type CommandFailure =
  | "too_long"
  | "control_character"
  | "not_connected"
  | "queue_full"
  | "expired"
  | "masked"
  | "refused";

export interface QueuedCommand {
  id: string;
  /** As it may be shown: a password is starred. */
  shown: string;
  /**
   * `queued` waits for the link or for its turn, `held` for the player's word after a long break,
   * and `pending` for its `ack`. `unknown` went into a session that ended before it answered.
   */
  status: "queued" | "held" | "pending" | "failed" | "unknown";
  failure?: CommandFailure;
}

export interface ConnectionState {
  status: ConnectionStatus;
  stop: Stop | undefined;
  sessionId: string | undefined;
  /** The game is asking for a password. */
  masked: boolean;
  latency: number | undefined;
  reconnectAttempts: number;
  /** When the link was found to be down, while it is. */
  lostAt: number | undefined;
  /** The server does not even answer for its status. */
  serverDown: boolean;
  /** Commands that are not confirmed. A confirmed one leaves the list for the transcript. */
  commands: readonly QueuedCommand[];
}

export const useConnectionStore = create<ConnectionState>(() => ({
  status: "connecting",
  stop: undefined,
  sessionId: undefined,
  masked: false,
  latency: undefined,
  reconnectAttempts: 0,
  lostAt: undefined,
  serverDown: false,
  commands: [],
}));

export function isConnected({ status }: ConnectionState): boolean {
  return status === "connected" || status === "stale";
}
