/** One row of the report. Each benchmark exports `run(): Promise<Result[]>`. */
export interface Result {
  work: string;
  figure: string;
  baseline: string;
  goal: string;
  met: boolean;
}

export function percentile(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? NaN;
}
