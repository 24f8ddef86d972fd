import { connect, createServer, type Socket } from "node:net";
import { listen } from "./ports";

/** A TCP relay between a browser and the server, which a test can cut, stall or take down. */
export class FlakyLink {
  port = 0;
  /** How many WebSocket upgrades have come through. */
  upgrades = 0;
  private down = false;
  private readonly sockets = new Set<Socket>();

  private readonly server = createServer({ noDelay: true }, (near) => {
    if (this.down) return void near.destroy();
    const far = connect({ port: this.targetPort, host: "127.0.0.1", noDelay: true });
    near.on("data", (chunk) => {
      if (chunk.includes("GET /ws/")) this.upgrades++;
    });
    this.join(near, far);
    this.join(far, near);
  });

  constructor(private readonly targetPort: number) {}

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  async start(): Promise<this> {
    this.port = await listen(this.server);
    return this;
  }

  /** Drops every connection. New ones get through. */
  cut(): void {
    for (const socket of this.sockets) socket.destroy();
  }

  /** Open WebSockets stay open and carry nothing more, as on a network that has gone silent. */
  stall(): void {
    for (const socket of this.sockets) socket.unpipe().resume();
  }

  setDown(down: boolean): void {
    this.down = down;
    if (down) this.cut();
  }

  async dispose(): Promise<void> {
    this.setDown(true);
    await new Promise((resolve) => this.server.close(resolve));
  }

  private join(from: Socket, to: Socket): void {
    this.sockets.add(from);
    from.pipe(to);
    from.on("error", () => to.destroy());
    from.on("close", () => this.sockets.delete(from));
  }
}
