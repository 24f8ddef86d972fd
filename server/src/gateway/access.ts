import type { Seat } from "../sessions/directory";

/** Who a cookie belongs to. Each sign-in of one user, on another device say, has its own id. */
export interface Identity {
  userId: string;
  username: string;
  signInId: string;
}

/** Why someone may not play now: a ban, or maintenance. */
export interface Refusal {
  kind: "banned" | "maintenance";
  text: string;
}

/** All that the gateway asks about accounts. */
export interface Access {
  /** Undefined unless the header holds a valid token of a sign-in that still stands. */
  identify(cookieHeader: string | undefined): Promise<Identity | undefined>;
  /** Undefined unless the character is this user's. It also notes the time of play. */
  seat(identity: Identity, characterId: string): Promise<Seat | undefined>;
  /** For `/ws/game` with no cookie. A string says why there can be no guest. */
  guestSeat(address: string): Promise<Seat | string>;
  refusal(userId: string | undefined, address: string): Promise<Refusal | undefined>;
}
