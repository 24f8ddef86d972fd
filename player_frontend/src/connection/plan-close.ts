import { CloseCode, ErrorCode } from "@maid/shared/protocol";
import type { StopCause } from "./connection-store";

export type ClosePlan = "retry" | "renew" | "rejoin" | StopCause;

export interface CloseFacts {
  /** Of the `error` that came before the close. */
  errorCode: string | undefined;
  /** The player has asked to disconnect. */
  quitting: boolean;
  /** The sign-in was renewed for this very attempt. */
  renewed: boolean;
  /** A new session in the built-in world loses nothing, where a telnet game's means logging in again. */
  canRejoin: boolean;
}

/** What to do when the socket has closed with this code. */
export function planClose(
  code: number,
  { errorCode, quitting, renewed, canRejoin }: CloseFacts,
): ClosePlan {
  switch (code) {
    case CloseCode.signedOut:
      return renewed ? "signedOut" : "renew";
    case CloseCode.protocolError:
    case CloseCode.forbidden:
      return "refused";
    // Retrying would make two tabs take the session from each other for ever.
    case CloseCode.openedElsewhere:
      return "elsewhere";
    case CloseCode.sessionOver:
      if (quitting) return "quit";
      return canRejoin && errorCode === ErrorCode.sessionGone ? "rejoin" : "over";
    case CloseCode.kicked:
      return "kicked";
    case CloseCode.full:
      return errorCode === ErrorCode.gameFull ? "queued" : "refused";
    default:
      return "retry";
  }
}
