import type { GameHealth } from "@maid/shared/protocol";
import type { Game } from "../../games/game";

/** A diagnosis opens a connection to the game, whose own staff may see it. So it is kept a while. */
const FRESH_MS = 10 * 60_000;

export class HealthCheck {
  private latest: GameHealth | undefined;
  private running: Promise<GameHealth> | undefined;

  constructor(
    private readonly game: Pick<Game, "diagnose">,
    private readonly now: () => number,
  ) {}

  async recent(): Promise<GameHealth> {
    if (this.latest && this.now() - this.latest.checkedAt < FRESH_MS) return this.latest;
    return this.run();
  }

  run(): Promise<GameHealth> {
    this.running ??= this.game
      .diagnose()
      .then((diagnosis) => (this.latest = { ...diagnosis, checkedAt: this.now() }))
      .finally(() => (this.running = undefined));
    return this.running;
  }
}
