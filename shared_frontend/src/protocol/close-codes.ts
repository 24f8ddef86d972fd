/** Why a game socket closed. A refused socket is upgraded first, as a browser cannot read an HTTP refusal. */
export const CloseCode = {
  frameTooLarge: 1009,
  restarting: 1012,
  /** A passing fault of the server's, such as a database that is away. The session lives on. */
  tryAgainLater: 1013,
  pageLeaving: 4000,
  signedOut: 4001,
  protocolError: 4002,
  forbidden: 4003,
  openedElsewhere: 4004,
  sessionOver: 4005,
  kicked: 4006,
  tooSlow: 4007,
  full: 4008,
} as const;

export type CloseCode = (typeof CloseCode)[keyof typeof CloseCode];
