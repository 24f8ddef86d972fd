import * as z from "zod/mini";

export const statusResponseSchema = z.object({
  players: z.number(),
  /** In seconds. */
  uptime: z.number(),
  version: z.string(),
});
export type StatusResponse = z.infer<typeof statusResponseSchema>;

const choiceSchema = z.object({ id: z.string(), name: z.string(), description: z.string() });
export type CharacterChoice = z.infer<typeof choiceSchema>;

const kindSchema = z.enum(["world", "telnet", "flat-json"]);
export type GameKind = z.infer<typeof kindSchema>;

export const gameResponseSchema = z.object({
  name: z.string(),
  kind: kindSchema,
  description: z.optional(z.string()),
  classes: z.array(choiceSchema),
  races: z.array(choiceSchema),
  /** The game's own count, which takes in those who play without MAID. */
  players: z.optional(z.number()),
  signIn: z.object({
    guest: z.boolean(),
    password: z.boolean(),
    registration: z.boolean(),
    /** What to call the single sign-on service, when there is one. */
    oidc: z.optional(z.string()),
  }),
  /** How long a session lives with no browser, and so how long retrying is of use. */
  resumeSeconds: z.number(),
  /** False when the operator forbids triggers and timers to send commands. */
  automation: z.boolean(),
  mediaOrigins: z.array(z.string()),
  /** The addresses of the ES modules that the operator installed. */
  plugins: z.array(z.string()),
  /** The operator's HTML, not yet sanitised. */
  welcome: z.optional(z.string()),
  logo: z.optional(z.string()),
  accent: z.optional(z.string()),
  /** What players are told while the game is closed for maintenance. */
  maintenance: z.optional(z.string()),
});
export type GameResponse = z.infer<typeof gameResponseSchema>;

/** Asking keeps the place. When `ready`, a seat is held for a short while, and `init` takes it. */
export const queueStatusSchema = z.object({
  queued: z.boolean(),
  ready: z.boolean(),
  /** From 1; 0 when not queued. */
  position: z.number(),
  length: z.number(),
  /** Null while too few players have left to tell. */
  estimatedWaitSeconds: z.nullable(z.number()),
});
export type QueueStatus = z.infer<typeof queueStatusSchema>;
