import { existsSync, readFileSync } from "node:fs";

const STAT = "/proc/stat";

/** User, nice, system, idle, I/O, two kinds of interrupt, and stolen. */
function ticks(): number[] {
  return existsSync(STAT) ? readFileSync(STAT, "utf8").split(/\s+/, 9).slice(1).map(Number) : [];
}

/** The share of the time since now that a virtual machine's host has kept from it. Only Linux tells. */
export function watchStolenTime(): () => number {
  const before = ticks();
  return () => {
    const spent = ticks().map((total, kind) => total - (before[kind] ?? 0));
    return (spent.at(-1) ?? 0) / spent.reduce((sum, each) => sum + each, 1);
  };
}
