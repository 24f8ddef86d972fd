import { createServer, type Socket } from "node:net";
import { listen } from "./ports";

export const WILL_ECHO = Buffer.from([255, 251, 1]);
export const WONT_ECHO = Buffer.from([255, 252, 1]);
export const WILL_GMCP = Buffer.from([255, 251, 201]);
export const GO_AHEAD = Buffer.from([255, 249]);

export function gmcp(name: string, data: unknown): Buffer {
  const body = Buffer.from(`${name} ${JSON.stringify(data)}`);
  return Buffer.concat([Buffer.from([255, 250, 201]), body, Buffer.from([255, 240])]);
}

const NEGOTIATION = /\xff\xfa[^]*?\xff\xf0|\xff[\xfb-\xfe][^]/g;

/** The far end of a telnet game: it records the lines that it gets, and says what a test tells it. */
export class FakeMud {
  readonly lines: string[] = [];
  readonly sockets: Socket[] = [];
  port = 0;
  onConnect: (socket: Socket) => void = (socket) => socket.write("Welcome to the test game.\r\n");
  onLine: (line: string, socket: Socket) => void = () => {};

  private readonly server = createServer({ noDelay: true }, (socket) => {
    let pending = "";
    socket.on("error", () => {});
    socket.on("data", (chunk) => {
      const lines = (pending + chunk.toString("latin1")).replace(NEGOTIATION, "").split("\r\n");
      pending = lines.pop() ?? "";
      for (const bytes of lines) {
        const line = Buffer.from(bytes, "latin1").toString();
        this.lines.push(line);
        this.onLine(line, socket);
      }
    });
    this.sockets.push(socket);
    this.onConnect(socket);
  });

  get url(): string {
    return `telnet://127.0.0.1:${this.port}`;
  }

  async start(): Promise<this> {
    this.port = await listen(this.server, this.port);
    return this;
  }

  /** To every connection that is open. */
  write(...chunks: (string | Buffer)[]): void {
    const bytes = Buffer.concat(chunks.map((chunk) => Buffer.from(chunk)));
    for (const socket of this.sockets) if (socket.writable) socket.write(bytes);
  }

  hangUp(): void {
    for (const socket of this.sockets) socket.end();
  }

  async dispose(): Promise<void> {
    for (const socket of this.sockets) socket.destroy();
    await new Promise((resolve) => this.server.close(resolve));
  }
}
