import { once } from "node:events";
import net from "node:net";
import tls from "node:tls";
import { onTestFinished, vi } from "vitest";

export interface Visit {
  socket: net.Socket;
  /** All that the game was sent, as Latin-1. */
  received: string;
}

/** The far end of real sockets, on loopback, until the running test ends. */
export async function listeningGame(greet: (socket: net.Socket) => void, secure?: tls.TlsOptions) {
  const visits: Visit[] = [];
  const accept = (socket: net.Socket) => {
    const visit = { socket, received: "" };
    visits.push(visit);
    socket.on("error", () => {});
    socket.on("data", (chunk) => (visit.received += chunk.toString("latin1")));
    greet(socket);
  };
  const server = secure ? tls.createServer(secure, accept) : net.createServer(accept);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    for (const { socket } of visits) socket.destroy();
    server.close();
  };
  onTestFinished(stop);
  return { visits, stop, where: `127.0.0.1:${(server.address() as net.AddressInfo).port}` };
}

export const until = (condition: () => unknown) =>
  vi.waitUntil(condition, { timeout: 50_000, interval: 5 });
