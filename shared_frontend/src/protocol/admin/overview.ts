import * as z from "zod/mini";

export const HISTORY_MINUTES = 60;

export const overviewQuerySchema = z.object({
  minutes: z._default(
    z.pipe(z.coerce.number(), z.int().check(z.gte(1), z.lte(HISTORY_MINUTES))),
    10,
  ),
});

const nodeSchema = z.object({
  node: z.string(),
  draining: z.boolean(),
  attached: z.number(),
  waiting: z.number(),
  queued: z.number(),
  latencyMs: z.nullable(z.number()),
  logBytes: z.number(),
  memoryBytes: z.number(),
});
export type AdminNode = z.infer<typeof nodeSchema>;

/** The whole install at one moment. */
const sampleSchema = z.object({
  at: z.number(),
  /** Live sessions, with a browser or without. */
  players: z.number(),
  attached: z.number(),
  waiting: z.number(),
  queued: z.number(),
  latencyMs: z.nullable(z.number()),
  memoryBytes: z.number(),
  /** The rest count what happened in the `seconds` before `at`. */
  seconds: z.number(),
  commands: z.number(),
  attaches: z.object({
    new: z.number(),
    resumed: z.number(),
    gap: z.number(),
    attached: z.number(),
  }),
});
export type OverviewSample = z.infer<typeof sampleSchema>;

export const overviewSchema = z.object({
  nodes: z.array(nodeSchema),
  /** Oldest first. The last is the present. */
  samples: z.array(sampleSchema),
});
export type Overview = z.infer<typeof overviewSchema>;

export const gameHealthSchema = z.object({
  checkedAt: z.number(),
  playable: z.boolean(),
  findings: z.array(
    z.object({ level: z.enum(["good", "note", "fault"]), topic: z.string(), text: z.string() }),
  ),
});
export type GameHealth = z.infer<typeof gameHealthSchema>;
