import type { Logger } from "pino";
import type { Game } from "../games/game";
import type { Registry } from "../sessions/registry";
import type { Membership } from "./membership";

const CHECK_MS = 500;

/** Players hear of the deadline this long before it, if their session is still here. */
const NOTICE_MS = 60_000;

export interface DrainOptions {
  registry: Registry;
  membership: Membership;
  game: Game;
  drainSeconds: number;
  log: Logger;
}

/** Empties a node: its sessions stay until they end or the deadline passes. It goes on relaying. */
export class Drain {
  private timer: NodeJS.Timeout | undefined;
  private hasWarned = false;
  private isOver = false;

  constructor(private readonly options: DrainOptions) {}

  /** The world's home takes players to the last, as they could meet nobody anywhere else. */
  get takesArrivals(): boolean {
    const { self, isHome } = this.options.membership;
    return !this.isOver && (!self.draining || isHome);
  }

  begin(): void {
    const { membership, drainSeconds, log } = this.options;
    if (membership.self.draining) return;
    membership.self.draining = true;
    log.info(`Draining this node. Its sessions have ${drainSeconds} seconds.`);
    const deadline = performance.now() + drainSeconds * 1000;
    this.timer = setInterval(() => this.check(deadline - performance.now()), CHECK_MS).unref();
    void membership.renew();
  }

  /** For a node that is stopping. */
  abandon(): void {
    this.isOver = true;
    clearInterval(this.timer);
  }

  private check(msLeft: number): void {
    const { registry, log } = this.options;
    if (msLeft <= 0 || registry.isIdle) {
      this.finish().catch((err: unknown) => log.error({ err }, "Could not finish draining"));
    } else if (msLeft <= NOTICE_MS && !this.hasWarned) {
      this.hasWarned = true;
      const seconds = Math.ceil(msLeft / 1000);
      const text = `This server restarts in ${seconds} seconds. You can connect again at once.`;
      for (const session of registry.live.values()) session.notify(text, "warning");
    }
  }

  private async finish(): Promise<void> {
    const { registry, membership, game, log } = this.options;
    this.abandon();
    registry.closeAll();
    if (membership.isHome) {
      // The next home loads what this one saves.
      await game.stop();
      membership.giveUpWorld();
      await membership.renew();
    }
    log.info("This node is drained, and can be stopped.");
  }
}
