import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { findRoute } from "./route";
import { room, tour } from "./testing/tour";
import { STEP_PAUSE_MS, STEP_TIMEOUT_MS, Walker, type WalkEnd } from "./walker";

const atlas = tour(
  room("a", { east: "b", southeast: "c!" }),
  room("b", { west: "a", south: "c" }),
  room("c", { north: "b", down: "pit", east: "vault!" }),
  room("pit"),
  room("vault"),
);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function standAt(start: string, isHeldUp = () => false) {
  const moves: string[] = [];
  const ends: WalkEnd[] = [];
  const walker = new Walker({
    atlas,
    take: ({ direction }) => moves.push(direction) > 0,
    isHeldUp,
    onProgress: () => {},
    onEnd: (end) => ends.push(end),
  });
  const reach = (id: string | undefined) => {
    walker.arrive(id);
    vi.advanceTimersByTime(STEP_PAUSE_MS);
  };
  reach(start);
  return { walker, moves, ends, reach };
}

it.each([
  ["round a locked door", "a", "c", ["east", "south"]],
  ["through one when there is no other way", "c", "vault", ["east"]],
  ["never back up a one-way exit", "pit", "c", undefined],
])("routes %s", (_case, start, roomId, expected) => {
  expect(findRoute(atlas, start, { roomId })?.map(({ direction }) => direction)).toEqual(expected);
});

it("sends each step only when the last is confirmed, and takes a look for no step", () => {
  const { walker, moves, ends, reach } = standAt("a");
  expect(walker.walkTo({ roomId: "c", beyond: { direction: "west" } })).toBe(3);
  reach("a");
  expect(moves).toEqual(["east"]);
  for (const id of ["b", "c", "unknown"]) reach(id);
  expect(moves).toEqual(["east", "south", "west"]);
  expect(ends).toEqual([{ outcome: "arrived" }]);
});

it.each<[string, (walk: ReturnType<typeof standAt>) => void, WalkEnd]>([
  [
    "a step leads nowhere",
    () => vi.advanceTimersByTime(STEP_TIMEOUT_MS),
    { outcome: "blocked", direction: "east" },
  ],
  ["a step leads elsewhere", ({ reach }) => reach("vault"), { outcome: "strayed" }],
  ["a step leads off the map", ({ reach }) => reach(undefined), { outcome: "strayed" }],
  ["the player stops it", ({ walker }) => walker.stop(), { outcome: "stopped" }],
])("sends no more when %s", (_case, happen, end) => {
  const walk = standAt("a");
  walk.walker.walkTo({ roomId: "pit" });
  happen(walk);
  walk.reach("b");
  vi.runAllTimers();
  expect([walk.moves, walk.ends]).toEqual([["east"], [end]]);
});

it("does not blame the step for a slow link", () => {
  let heldUp = true;
  const { walker, ends, reach } = standAt("a", () => heldUp);
  walker.walkTo({ roomId: "b" });
  vi.advanceTimersByTime(STEP_TIMEOUT_MS * 3 - 1);
  heldUp = false;
  vi.advanceTimersByTime(STEP_TIMEOUT_MS / 2);
  reach("b");
  expect(ends).toEqual([{ outcome: "arrived" }]);
});

it("takes a new destination from where the step under way will end", () => {
  const { walker, moves, ends, reach } = standAt("a");
  walker.walkTo({ roomId: "c" });
  walker.walkTo({ roomId: "a" });
  for (const id of ["b", "a"]) reach(id);
  expect([moves, ends]).toEqual([["east", "west"], [{ outcome: "arrived" }]]);
});
