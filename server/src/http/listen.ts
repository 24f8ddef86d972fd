import type { AddressInfo } from "node:net";
import type { FastifyInstance } from "fastify";
import { codeOf, OperatorError } from "../operator-error";

export interface ListenOptions {
  host: string;
  port: number;
  /** The flags that an error should name. */
  hostFlag?: string;
  portFlag?: string;
}

function explain(error: unknown, options: ListenOptions): unknown {
  const { host, port, hostFlag = "--host", portFlag = "--port" } = options;
  switch (codeOf(error)) {
    case "EADDRINUSE":
      return new OperatorError(
        `Port ${port} is already in use: stop the program that has it, or choose another with ${portFlag}.`,
      );
    case "EACCES":
      return new OperatorError(
        `This user may not listen on port ${port}: choose one above 1023 with ${portFlag}.`,
      );
    case "EADDRNOTAVAIL":
    case "EAFNOSUPPORT":
    case "EAI_AGAIN":
    case "EINVAL":
    case "ENOTFOUND":
      return new OperatorError(
        `${host} is no address of this machine: give ${hostFlag} one that is, or 0.0.0.0 for all.`,
      );
    default:
      return error;
  }
}

/** Returns the origin to open on this machine, such as `http://127.0.0.1:8080`. */
export async function listen(app: FastifyInstance, options: ListenOptions): Promise<string> {
  // For `localhost` Fastify would open a second server, which no WebSocket handler is attached to.
  const host = options.host === "localhost" ? "127.0.0.1" : options.host;
  await app.listen({ host, port: options.port }).catch((error: unknown) => {
    throw explain(error, options);
  });
  const { address, family, port } = app.server.address() as AddressInfo;
  if (address === "0.0.0.0" || address === "::") return `http://127.0.0.1:${port}`;
  return family === "IPv6" ? `http://[${address}]:${port}` : `http://${address}:${port}`;
}
