import { find, type Occurrence } from "./find";
import type { Pattern } from "./pattern";

/** One pattern, and the places in a request's `texts` of the lines to try it on. */
export interface Job {
  pattern: Pattern;
  lines: number[];
}

export interface JobRequest {
  texts: readonly string[];
  jobs: readonly Job[];
  /** Report each job before it starts, so that one that hangs can be named. */
  traced: boolean;
}

export type JobResult = [line: number, found: Occurrence[]][] | "slow";

export type JobReply =
  /** The worker is alive and, when it is traced, at this job. */
  { type: "progress"; job?: number } | { type: "done"; results: JobResult[] };

/** What a match takes beyond this is owed, and quick matches pay it back. */
const FREE_MS = 2;
const MOST_OWED_MS = 1000;
const PROGRESS_MS = 100;
const MOST_COMPILED = 10_000;

/** What runs inside the worker. It finds the patterns that are slow but do end. */
export function createJobHandler(
  reply: (message: JobReply) => void,
  now: () => number,
): (request: JobRequest) => void {
  const compiled = new Map<string, { expression: RegExp; owed: number }>();
  let reportedAt = 0;

  function run({ pattern, lines }: Job, texts: readonly string[], job?: number): JobResult {
    const key = `${pattern.flags}/${pattern.source}`;
    const entry = compiled.get(key) ?? {
      expression: new RegExp(pattern.source, pattern.flags),
      owed: 0,
    };
    compiled.set(key, entry);
    const result: JobResult = [];
    let before = now();
    for (const line of lines) {
      const found = find(entry.expression, texts[line] ?? "", pattern.every);
      if (found.length > 0) result.push([line, found]);
      const after = now();
      // One pause, such as the device's sleep, is not enough to convict a pattern.
      entry.owed = Math.max(0, entry.owed + Math.min(after - before, MOST_OWED_MS / 2) - FREE_MS);
      before = after;
      if (entry.owed > MOST_OWED_MS) {
        compiled.delete(key);
        return "slow";
      }
      if (after - reportedAt > PROGRESS_MS) {
        reportedAt = after;
        reply({ type: "progress", job });
      }
    }
    return result;
  }

  return ({ texts, jobs, traced }) => {
    if (compiled.size > MOST_COMPILED) compiled.clear();
    reportedAt = now();
    const results = jobs.map((job, index): JobResult => {
      if (traced) reply({ type: "progress", job: index });
      try {
        return run(job, texts, traced ? index : undefined);
      } catch {
        // Firefox throws where others hang, and any browser refuses an expression that is too big.
        return "slow";
      }
    });
    reply({ type: "done", results });
  };
}
