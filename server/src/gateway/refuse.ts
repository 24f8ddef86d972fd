import { CloseCode, ErrorCode } from "@maid/shared/protocol";
import type { Logger } from "pino";
import { outageOf } from "../outage";
import type { Peer } from "../sessions/attachment";
import { FAREWELLS, RefusedError, type Farewell } from "../sessions/farewell";
import { unnumberedFrame } from "../sessions/frames";

export const NOT_SIGNED_IN: Farewell = {
  close: CloseCode.signedOut,
  text: "You are not signed in.",
};

export const ORIGIN_REFUSED: Farewell = { close: CloseCode.forbidden, text: "Origin not allowed" };

export function protocolError(text: string): Farewell {
  return { close: CloseCode.protocolError, code: ErrorCode.badMessage, text };
}

/** Sends away a socket that has no session. */
export function refuse(peer: Peer, { close, code, text }: Farewell): void {
  if (code) peer.send([unnumberedFrame("error", { text, code })]);
  peer.close(close, text);
}

/** An outage, or a fault of ours, tells the browser to try again. */
export function farewellOf(error: unknown, log: Logger): Farewell {
  if (error instanceof RefusedError) return error.farewell;
  const outage = outageOf(error);
  if (outage) return { ...FAREWELLS.unavailable, text: outage.message };
  log.error({ err: error }, "Could not let a player in");
  return FAREWELLS.unavailable;
}
