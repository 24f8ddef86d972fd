/** The `code` of a wire `error` that a client acts on. Other codes are only shown. */
export const ErrorCode = {
  /** Before close 4005: the game could not be reached. */
  gameUnreachable: "GAME_UNREACHABLE",
  /** Before close 4005: the game hung up, or the player quit inside it. */
  gameClosed: "GAME_CLOSED",
  /** Before close 4005: the player chose Disconnect. */
  quit: "QUIT",
  /** Before close 4005: the server knows no such session, as after a restart or a long absence. */
  sessionGone: "SESSION_GONE",
  /** Before close 4005: only admins' work goes on for now. */
  maintenance: "MAINTENANCE",
  /** Before close 4006. */
  kicked: "KICKED",
  banned: "BANNED",
  /** Before close 4008: the character now has a place in the queue. */
  gameFull: "GAME_FULL",
  /** Before close 4008: there is no queue for this limit. */
  addressLimit: "ADDRESS_LIMIT",
  /** Before close 4005: the character or its account was deleted. */
  deleted: "DELETED",
  /** Before close 4003. */
  noSuchCharacter: "NO_SUCH_CHARACTER",
  /** Before close 4001, on `/ws/game` only. */
  noGuests: "NO_GUESTS",
  /** Before close 1013. */
  unavailable: "UNAVAILABLE",
  /** A message could not be read. Before `init`, close 4002 follows. */
  badMessage: "BAD_MESSAGE",
  /** A package or a completion was dropped. A command gets a `nack` instead. */
  rateLimited: "RATE_LIMITED",
} as const;
