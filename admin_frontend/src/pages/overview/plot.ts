export const PLOT_WIDTH = 300;
export const PLOT_HEIGHT = 100;

export interface Point {
  at: number;
  /** Null where nothing was measured. */
  value: number | null;
}

/** The least of 1, 2, 5, 10, 20, 50 and so on that is no lower than the value. */
export function scaleTop(highest: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(highest, 1)));
  return ([1, 2, 5].find((step) => step * power >= highest) ?? 10) * power;
}

/** An SVG path for each unbroken run of points: its line, and the area under it. */
export function plot(points: readonly Point[], top: number): { line: string; area: string } {
  const start = points[0]?.at ?? 0;
  const span = (points.at(-1)?.at ?? 0) - start || 1;
  const runs: [x: number, y: number][][] = [[]];
  for (const { at, value } of points) {
    if (value === null) runs.push([]);
    else runs.at(-1)?.push([((at - start) / span) * PLOT_WIDTH, (1 - value / top) * PLOT_HEIGHT]);
  }
  let line = "";
  let area = "";
  for (const run of runs) {
    if (!run[0]) continue;
    // `h0` gives a run of one point a length, so that its round cap draws a dot.
    const path = `M${run.map((pair) => pair.map((part) => part.toFixed(1)).join(",")).join("L")}h0`;
    line += path;
    area += `${path}V${PLOT_HEIGHT}H${run[0][0].toFixed(1)}Z`;
  }
  return { line, area };
}
