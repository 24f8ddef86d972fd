import type { Teardown } from "../../../lib/teardown";

/** The time in which a fling loses about two thirds of its speed, as on a phone's own lists. */
const DECAY_MS = 325;
/** In pixels a millisecond. */
const SLOWEST = 0.05;
/** Only the end of a swipe counts, so a finger that stops before it lifts flings nothing. */
const RECENT_MS = 100;

export interface Sample {
  time: number;
  position: number;
}

export function speedAt(now: number, samples: readonly Sample[]): number {
  const recent = samples.filter(({ time }) => now - time <= RECENT_MS);
  const [first, last] = [recent[0], recent.at(-1)];
  if (!first || !last || last.time === first.time) return 0;
  return (last.position - first.position) / (last.time - first.time);
}

/** Moves on, ever slower, and calls `onRest` when it has stopped by itself. */
export function glide(speed: number, move: (pixels: number) => void, onRest: () => void): Teardown {
  let current = speed;
  let before = performance.now();
  const step = (): void => {
    if (Math.abs(current) < SLOWEST) return onRest();
    const now = performance.now();
    const decay = Math.exp((before - now) / DECAY_MS);
    move(current * DECAY_MS * (1 - decay));
    current *= decay;
    before = now;
    frame = requestAnimationFrame(step);
  };
  let frame = requestAnimationFrame(step);
  return () => cancelAnimationFrame(frame);
}
