import { setTimeout as sleep } from "node:timers/promises";
import type { WebSocket } from "ws";
import { FAREWELLS } from "../sessions/farewell";

const SWEEP_MS = 1000;

/** Well inside the minute after which proxies drop a silent connection. */
const PING_EVERY_MS = 25_000;

const PATIENCE_MS = 60_000;

const LATENCIES_KEPT = 101;

/** How long a stopping server waits for the answers to its closes. */
const CLOSE_WAIT_MS = 1000;

interface Pulse {
  pingedAt: number;
  answeredAt: number;
  isAwaited: boolean;
}

/**
 * Finds dead sockets with WebSocket pings, which a browser answers even for a hidden tab whose
 * timers have stopped. One timer serves all sockets.
 */
export class Heartbeat {
  private readonly pulses = new Map<WebSocket, Pulse>();
  private readonly latencies: number[] = [];
  private readonly timer = setInterval(() => this.sweep(), SWEEP_MS).unref();

  watch(socket: WebSocket): void {
    const pulse = { pingedAt: -Infinity, answeredAt: performance.now(), isAwaited: false };
    this.pulses.set(socket, pulse);
    socket.on("pong", () => this.answered(pulse));
    socket.on("close", () => this.pulses.delete(socket));
  }

  /** The median round trip of the latest pings. */
  latencyMs(): number | null {
    const median = this.latencies.toSorted((a, b) => a - b)[this.latencies.length >> 1];
    return median === undefined ? null : Math.round(median * 10) / 10;
  }

  /** Stops watching, and closes every socket that is still open as restarting. */
  async closeAll(): Promise<void> {
    clearInterval(this.timer);
    const closed = [...this.pulses.keys()].map((socket) => {
      socket.close(FAREWELLS.restarting.close, FAREWELLS.restarting.text);
      return new Promise((resolve) => socket.once("close", resolve));
    });
    await Promise.race([Promise.all(closed), sleep(CLOSE_WAIT_MS, undefined, { ref: false })]);
    for (const socket of this.pulses.keys()) socket.terminate();
  }

  private answered(pulse: Pulse): void {
    pulse.answeredAt = performance.now();
    if (!pulse.isAwaited) return;
    pulse.isAwaited = false;
    const kept = this.latencies.push(pulse.answeredAt - pulse.pingedAt);
    if (kept > LATENCIES_KEPT) this.latencies.shift();
  }

  private sweep(): void {
    const now = performance.now();
    for (const [socket, pulse] of this.pulses) {
      if (now - pulse.answeredAt >= PATIENCE_MS) {
        socket.terminate();
      } else if (now - pulse.pingedAt >= PING_EVERY_MS && socket.readyState === socket.OPEN) {
        pulse.pingedAt = performance.now();
        pulse.isAwaited = true;
        socket.ping();
      }
    }
  }
}
