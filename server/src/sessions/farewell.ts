import { CloseCode, ErrorCode } from "@maid/shared/protocol";
import type { Ending } from "./directory";

/** Why a socket is closed. With a `code`, an `error` message says so first. */
export interface Farewell {
  close: CloseCode;
  code?: string;
  text: string;
}

export class RefusedError extends Error {
  constructor(readonly farewell: Farewell) {
    super(farewell.text);
  }
}

export const FAREWELLS = {
  openedElsewhere: {
    close: CloseCode.openedElsewhere,
    text: "This character is being played somewhere else.",
  },
  tooSlow: { close: CloseCode.tooSlow, text: "The game sent more than this browser could read." },
  restarting: { close: CloseCode.restarting, text: "The server is restarting." },
  quit: { close: CloseCode.sessionOver, code: ErrorCode.quit, text: "You have disconnected." },
  sessionGone: {
    close: CloseCode.sessionOver,
    code: ErrorCode.sessionGone,
    text: "Your session ended while you were away, or the server restarted.",
  },
  gameFull: { close: CloseCode.full, code: ErrorCode.gameFull, text: "The game is full." },
  addressLimit: {
    close: CloseCode.full,
    code: ErrorCode.addressLimit,
    text: "Too many players are connected from your address. Disconnect one, then try again.",
  },
  unavailable: {
    close: CloseCode.tryAgainLater,
    code: ErrorCode.unavailable,
    text: "The server cannot let you in just now. Try again in a moment.",
  },
} satisfies Record<string, Farewell>;

const BY_CAUSE: Record<Ending["cause"], Omit<Farewell, "text">> = {
  signedOut: { close: CloseCode.signedOut },
  kicked: { close: CloseCode.kicked, code: ErrorCode.kicked },
  banned: { close: CloseCode.kicked, code: ErrorCode.banned },
  maintenance: { close: CloseCode.sessionOver, code: ErrorCode.maintenance },
  deleted: { close: CloseCode.sessionOver, code: ErrorCode.deleted },
};

export function farewellFor({ cause, text }: Ending): Farewell {
  return { ...BY_CAUSE[cause], text };
}

export function sessionOver(code: string, text: string): Farewell {
  return { close: CloseCode.sessionOver, code, text };
}
