import { CloseCode, ErrorCode, type InitPayload } from "@maid/shared/protocol";
import type { AttachRequest, Switchboard } from "../sessions/attachment";
import { farewellFor, RefusedError, sessionOver } from "../sessions/farewell";
import type { Access, Identity } from "./access";
import type { Caller } from "./caller";
import { NOT_SIGNED_IN } from "./refuse";

/** Who may play what. Each function here throws `RefusedError` for someone who may not. */
export type Admission = Pick<AttachRequest, "seat" | "maintenance">;

/** Returns the notice of maintenance, if there is any. */
async function checkStanding(
  access: Access,
  userId: string | undefined,
  address: string,
): Promise<string | undefined> {
  const refusal = await access.refusal(userId, address);
  if (refusal?.kind !== "banned") return refusal?.text;
  throw new RefusedError(farewellFor({ cause: "banned", text: refusal.text }));
}

/** Reads the cookie afresh, since the user may have signed out since the socket opened. */
export async function admit(
  access: Access,
  { cookie, address }: Caller,
  characterId: string | null,
): Promise<Admission> {
  const identity = await access.identify(cookie);
  if (!identity) throw new RefusedError(NOT_SIGNED_IN);
  const maintenance = await checkStanding(access, identity.userId, address);
  const seat = characterId ? await access.seat(identity, characterId) : undefined;
  if (seat) return { seat, maintenance };
  const text = "You have no such character.";
  throw new RefusedError({ close: CloseCode.forbidden, code: ErrorCode.noSuchCharacter, text });
}

/**
 * A sign-out, a ban and a deletion each end a session. So one that still lives, under this sign-in
 * and from this address, answers for all three, and thousands can resume with no more queries.
 */
export function readmit(
  switchboard: Switchboard,
  identity: Identity,
  { address }: Caller,
  { characterId, resumeToken }: InitPayload,
): Admission | undefined {
  const live = characterId && resumeToken && switchboard.liveSession(characterId, resumeToken);
  if (!live || live.seat.signInId !== identity.signInId || live.address !== address)
    return undefined;
  return { seat: { ...live.seat, ...identity } };
}

export async function admitGuest(access: Access, { address }: Caller): Promise<Admission> {
  // Asked first, so that no guest is made for someone who cannot play.
  const maintenance = await checkStanding(access, undefined, address);
  if (maintenance !== undefined) {
    throw new RefusedError(sessionOver(ErrorCode.maintenance, maintenance));
  }
  const seat = await access.guestSeat(address);
  if (typeof seat !== "string") return { seat };
  throw new RefusedError({ close: CloseCode.signedOut, code: ErrorCode.noGuests, text: seat });
}
