export interface TelnetAddress {
  host: string;
  port: number;
  tls: boolean;
}

export interface TlsTrust {
  /** Certificates in PEM to trust in place of the system's. */
  ca?: string;
  /** False takes any certificate. */
  verify: boolean;
}

export type GameAddress =
  { kind: "world" } | ({ kind: "telnet" } & TelnetAddress) | { kind: "flat-json"; url: string };

const DEFAULT_PORTS = new Map([
  ["telnet:", 23],
  ["telnets:", 992],
]);

/** Reads the value of `--game`. Undefined when it is no address of ours. */
export function parseGameAddress(text: string): GameAddress | undefined {
  if (text === "world") return { kind: "world" };
  const full = /^[^/]+:\d+$/.test(text) ? `telnet://${text}` : text;
  if (!URL.canParse(full)) return undefined;
  const url = new URL(full);
  if (/^wss?:$/.test(url.protocol))
    return url.hash ? undefined : { kind: "flat-json", url: url.href };
  const port = url.port === "" ? DEFAULT_PORTS.get(url.protocol) : Number(url.port);
  const isBare = url.pathname.length <= 1 && url.username === "" && url.search === "";
  if (!DEFAULT_PORTS.has(url.protocol) || !url.hostname || !port || !isBare) return undefined;
  const host = url.hostname.replace(/^\[|\]$/g, "");
  return { kind: "telnet", host, port, tls: url.protocol === "telnets:" };
}
