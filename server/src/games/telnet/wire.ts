import net from "node:net";
import tls from "node:tls";
import type { TelnetAddress, TlsTrust } from "../address";

export interface WireListener {
  /** The bytes are only lent. */
  receive(bytes: Buffer): void;
  closed(fault: Error | undefined): void;
}

/** The bytes to and from a game. */
export interface Wire {
  /** Nothing is read before there is a listener. */
  listen(listener: WireListener): void;
  write(bytes: Buffer): void;
  setPaused(paused: boolean): void;
  close(): void;
}

const CONNECT_TIMEOUT_MS = 10_000;
const KEEP_ALIVE_MS = 60_000;
/** A game that leaves this much unread has stopped reading. */
const MAX_UNSENT_BYTES = 1024 * 1024;

/** Every socket reads into this one buffer, as each read is dealt with before the next. */
const readBuffer = Buffer.allocUnsafe(32 * 1024);

export class SocketWire implements Wire {
  private listener: WireListener | undefined;
  private fault: Error | undefined;
  private paused = false;
  private socket: net.Socket;

  private constructor(address: TelnetAddress) {
    const { host, port } = address;
    this.socket = net.connect({
      host,
      port,
      noDelay: true,
      keepAlive: true,
      keepAliveInitialDelay: KEEP_ALIVE_MS,
      autoSelectFamily: true,
      onread: address.tls
        ? undefined
        : { buffer: readBuffer, callback: (length) => this.read(readBuffer.subarray(0, length)) },
    });
  }

  /** @param preamble Makes what is sent before all else, the TLS handshake included. */
  static async open(
    address: TelnetAddress,
    trust: TlsTrust,
    preamble?: (socket: net.Socket) => string,
  ): Promise<SocketWire> {
    const wire = new SocketWire(address);
    if (!address.tls) wire.socket.pause();
    await wire.reach("connect");
    if (preamble) await new Promise((sent) => wire.socket.write(preamble(wire.socket), sent));
    if (address.tls) await wire.secure(address.host, trust);
    wire.socket.on("close", () => wire.listener?.closed(wire.fault));
    return wire;
  }

  listen(listener: WireListener): void {
    this.listener = listener;
    if (this.socket.closed) listener.closed(this.fault);
    else this.setPaused(this.paused);
  }

  write(bytes: Buffer): void {
    if (this.socket.writableLength > MAX_UNSENT_BYTES) {
      this.socket.destroy(new Error("the game stopped reading"));
    } else if (this.socket.writable) this.socket.write(bytes);
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    if (paused) this.socket.pause();
    else this.socket.resume();
  }

  close(): void {
    this.listener = undefined;
    this.socket.destroy();
  }

  /** False stops the reading, which `pause` alone does not if it follows `resume` in one tick. */
  private read(bytes: Buffer): boolean {
    this.listener?.receive(bytes);
    if (bytes.length < readBuffer.length / 2) return !this.paused;
    // Left alone, Node would read a flooding game 32 times before it turned to anyone else.
    this.socket.pause();
    setImmediate(() => this.setPaused(this.paused));
    return false;
  }

  private async secure(host: string, trust: TlsTrust): Promise<void> {
    this.socket = tls.connect({
      socket: this.socket,
      host,
      servername: net.isIP(host) ? undefined : host,
      ca: trust.ca,
      rejectUnauthorized: trust.verify,
    });
    await this.reach("secureConnect");
    this.socket.pause().on("data", (bytes: Buffer) => this.read(bytes));
  }

  private reach(event: "connect" | "secureConnect"): Promise<void> {
    const { socket } = this;
    socket.on("error", (fault) => (this.fault = fault));
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        socket.destroy(Object.assign(new Error("timed out"), { code: "ETIMEDOUT" }));
      }, CONNECT_TIMEOUT_MS);
      const fail = (): void => {
        clearTimeout(timer);
        reject(this.fault ?? new Error("the game hung up"));
      };
      socket.once("close", fail).once(event, () => {
        clearTimeout(timer);
        socket.off("close", fail);
        resolve();
      });
    });
  }
}
