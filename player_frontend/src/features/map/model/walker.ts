import type { Exit } from "@maid/shared/protocol";
import type { Atlas } from "./atlas";
import { findRoute, type Destination } from "./route";

/** No game says that a step failed, so one that has led nowhere by now is taken to have. */
export const STEP_TIMEOUT_MS = 4000;
/** Slow enough to follow by eye, and well within the server's limit on commands. */
export const STEP_PAUSE_MS = 120;
const TICK_MS = 250;

export type WalkEnd =
  { outcome: "arrived" | "strayed" | "stopped" } | { outcome: "blocked"; direction: string };

export interface WalkerOptions {
  atlas: Atlas;
  /** False when the command could not be sent. */
  take(exit: Exit): boolean;
  /** Whether the step or its answer may be held up on the way. That time is not counted against it. */
  isHeldUp(): boolean;
  onProgress(remaining: readonly Exit[]): void;
  onEnd(end: WalkEnd): void;
}

/** Takes one step at a time, and only once the game has confirmed the last. */
export class Walker {
  private here: string | undefined;
  private route: Exit[] | undefined;
  /** The step that was sent and is not yet confirmed. It is the first of the route. */
  private inFlight: Exit | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly options: WalkerOptions) {}

  /** Replaces any walk under way. Gives the number of steps, or undefined when no way is known. */
  walkTo(destination: Destination): number | undefined {
    const { inFlight } = this;
    const start = inFlight ? inFlight.target : this.here;
    const route =
      start === undefined ? undefined : findRoute(this.options.atlas, start, destination);
    if (!route) return undefined;
    if (inFlight) route.unshift(inFlight);
    if (route.length === 0) {
      this.stop();
      return 0;
    }
    this.route = route;
    this.options.onProgress([...route]);
    if (!inFlight) this.step();
    return route.length;
  }

  /** The game has said where the player is. The same room again, as after `look`, is no step. */
  arrive(roomId: string | undefined): void {
    if (roomId === this.here) return;
    this.here = roomId;
    const { route, inFlight } = this;
    if (!route) return;
    if (!inFlight || (inFlight.target ?? roomId) !== roomId)
      return this.end({ outcome: "strayed" });
    route.shift();
    if (route.length === 0) return this.end({ outcome: "arrived" });
    this.inFlight = undefined;
    this.options.onProgress([...route]);
    this.after(STEP_PAUSE_MS, () => this.step());
  }

  stop(): void {
    if (this.route) this.end({ outcome: "stopped" });
  }

  private step(): void {
    const exit = this.route?.[0];
    if (!exit) return;
    const fail = (): void => this.end({ outcome: "blocked", direction: exit.direction });
    const wait = (left: number): void => {
      if (left <= 0) return fail();
      this.after(TICK_MS, () => wait(this.options.isHeldUp() ? left : left - TICK_MS));
    };
    this.inFlight = exit;
    wait(STEP_TIMEOUT_MS);
    if (!this.options.take(exit)) fail();
  }

  private after(delay: number, run: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(run, delay);
  }

  private end(end: WalkEnd): void {
    clearTimeout(this.timer);
    this.route = undefined;
    this.inFlight = undefined;
    this.options.onEnd(end);
  }
}
