import {
  HISTORY_MINUTES,
  type AttachOutcome,
  type Overview,
  type OverviewSample,
} from "@maid/shared/protocol";
import type { NodeStats, SessionDirectory } from "../../sessions/directory";

export const SAMPLE_MS = 5000;

/** More points than this are finer than a chart can show. */
const MAX_POINTS = 120;

interface Reading {
  at: number;
  players: number;
  nodes: NodeStats[];
}

/** The last hour of the whole install, as this node has watched it. */
export class History {
  private samples: OverviewSample[] = [];
  private previous: Reading | undefined;

  constructor(
    private readonly directory: Pick<SessionDirectory, "stats" | "count">,
    private readonly now: () => number,
  ) {}

  async record(): Promise<void> {
    const reading = await this.read();
    const oldest = reading.at - HISTORY_MINUTES * 60_000;
    this.samples = this.samples.filter((sample) => sample.at > oldest);
    this.samples.push(sampleOf(reading, this.previous));
    this.previous = reading;
  }

  async overview(minutes: number): Promise<Overview> {
    const reading = await this.read();
    const span = minutes * 60_000;
    const recent = this.samples.filter((sample) => sample.at > reading.at - span);
    const samples = thin([...recent, sampleOf(reading, this.previous)], span / MAX_POINTS);
    return { nodes: reading.nodes, samples };
  }

  private async read(): Promise<Reading> {
    const [nodes, players] = await Promise.all([this.directory.stats(), this.directory.count()]);
    return { at: this.now(), players, nodes };
  }
}

function sampleOf({ at, players, nodes }: Reading, previous: Reading | undefined): OverviewSample {
  const total = (value: (node: NodeStats) => number): number =>
    nodes.reduce((sum, node) => sum + value(node), 0);
  // A node seen for the first time brings counts of unknown age; one that restarted counts from 0.
  const rise = (counter: (node: NodeStats) => number): number =>
    total((node) => {
      const before = previous?.nodes.find((other) => other.node === node.node);
      if (!before) return 0;
      return counter(node) >= counter(before) ? counter(node) - counter(before) : counter(node);
    });
  const latencies = nodes.flatMap((node) => node.latencyMs ?? []);
  return {
    at,
    players,
    attached: total((node) => node.attached),
    waiting: total((node) => node.waiting),
    queued: total((node) => node.queued),
    latencyMs: latencies.length > 0 ? Math.max(...latencies) : null,
    memoryBytes: total((node) => node.memoryBytes),
    seconds: previous ? (at - previous.at) / 1000 : 0,
    commands: rise((node) => node.commands),
    attaches: byOutcome((outcome) => rise((node) => node.attaches[outcome])),
  };
}

/** Joins samples, from the newest back, until each covers a step. Counts add up; levels are the later's. */
function thin(samples: OverviewSample[], stepMs: number): OverviewSample[] {
  const thinned: OverviewSample[] = [];
  for (const earlier of samples.toReversed()) {
    const later = thinned.at(-1);
    // Timers run a little early or late, so nearly a step is a step.
    if (!later || later.seconds * 1000 >= stepMs * 0.9) {
      thinned.push({ ...earlier });
      continue;
    }
    later.seconds += earlier.seconds;
    later.commands += earlier.commands;
    later.attaches = byOutcome((outcome) => later.attaches[outcome] + earlier.attaches[outcome]);
  }
  return thinned.reverse();
}

function byOutcome(count: (outcome: AttachOutcome) => number): Record<AttachOutcome, number> {
  return {
    new: count("new"),
    resumed: count("resumed"),
    gap: count("gap"),
    attached: count("attached"),
  };
}
