import ipaddr from "ipaddr.js";

interface Ends {
  localPort?: number;
  remoteAddress?: string;
  remotePort?: number;
}

const PROXY_UNKNOWN = "PROXY UNKNOWN\r\n";

/** Version 1 of the PROXY protocol, which names the player as the source of the connection. */
export function proxyHeader(playerAddress: string, socket: Ends): string {
  const { localPort, remoteAddress = "", remotePort } = socket;
  if (!ipaddr.isValid(playerAddress) || !ipaddr.isValid(remoteAddress)) return PROXY_UNKNOWN;
  const ends = [ipaddr.process(playerAddress), ipaddr.process(remoteAddress)];
  const isV4 = ends.every((end) => end.kind() === "ipv4");
  // Both ends must be of one family.
  const [source, target] = ends.map((end) =>
    end instanceof ipaddr.IPv4 && !isV4
      ? end.toIPv4MappedAddress().toString()
      : end.toString().replace(/%.*/, ""),
  );
  return `PROXY ${isV4 ? "TCP4" : "TCP6"} ${source} ${target} ${localPort} ${remotePort}\r\n`;
}
