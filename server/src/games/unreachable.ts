import { GameUnreachableError } from "./game";

const CURES: [RegExp, string][] = [
  [/ECONNREFUSED/, "nothing is listening there. Start the game, or correct the port in --game"],
  [/ENOTFOUND|EAI_AGAIN/, "no host has that name. Check its spelling in --game"],
  [
    /ETIMEDOUT|timed out/,
    "it did not answer in time. Check the address, and any firewall on the way",
  ],
  [/EHOSTUNREACH|ENETUNREACH/, "there is no route to that host. Check the address and the network"],
  [/CERT_HAS_EXPIRED/, "its certificate has expired. Renew the certificate"],
  [/ALTNAME/, "its certificate is for another name. Use that name in --game"],
  [
    /SELF_SIGNED|UNABLE_TO_(?:VERIFY|GET_ISSUER)/,
    "its certificate is not signed by a known authority. Name the certificate with --game-ca",
  ],
  [
    /ERR_SSL|EPROTO/,
    "it does not speak TLS on that port. Use its TLS port, or the address without TLS",
  ],
  [/Unexpected server response|HPE_/, "it is no WebSocket endpoint. Check the path in --game"],
  [
    /ECONNRESET|hung up|hang up/,
    "it hung up at once. Check that it is running and admits this host",
  ],
];

/** For the operator: why a connection failed, and what to do. */
export function explainUnreachable(where: string, fault: unknown): string {
  const { code = "", message = String(fault) } = fault as Partial<NodeJS.ErrnoException>;
  const cure = CURES.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1];
  return `Cannot reach the game at ${where}: ${cure ?? (message || code)}.`;
}

/** For the player, who can do nothing about the address and need not learn it. */
export function unreachableForPlayer(cause: unknown): GameUnreachableError {
  return new GameUnreachableError(
    "The game cannot be reached just now. Try again in a moment, and tell its staff if this goes on.",
    { cause },
  );
}
