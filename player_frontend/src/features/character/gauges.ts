import type { Vitals } from "@maid/shared/protocol";

const GAUGES = [
  { id: "hp", limit: "maxHp", fill: "bg-hp" },
  { id: "mp", limit: "maxMp", fill: "bg-mp" },
  { id: "sp", limit: "maxSp", fill: "bg-sp" },
  { id: "xp", limit: "xpToLevel", fill: "bg-xp" },
] as const;

export interface Gauge {
  id: (typeof GAUGES)[number]["id"];
  fill: string;
  value: number;
  /** Absent when the game gives no maximum, or one of zero. */
  scale?: { max: number; share: number };
}

/** One for each figure that this game supplies. */
export function gaugesOf(vitals: Vitals): Gauge[] {
  return GAUGES.flatMap(({ id, limit, fill }) => {
    const [value, max = 0] = [vitals[id], vitals[limit]];
    if (value === undefined) return [];
    const scale = max > 0 ? { max, share: Math.min(1, Math.max(0, value / max)) } : undefined;
    return [{ id, fill, value, scale }];
  });
}
