import * as z from "zod/mini";
import { gmcpMessageSchema } from "./envelope";

const envelope = {
  id: z.string(),
  ts: z.number(),
  seq: z.number(),
  requestId: z.optional(z.string()),
};

/** Offsets count UTF-16 units in the message's text without its SGR. */
const linkSchema = z.object({
  start: z.number(),
  end: z.number(),
  command: z.optional(z.string()),
  url: z.optional(z.string()),
  /** The command is only put in the input, for the player to finish. */
  prompt: z.optional(z.boolean()),
  hint: z.optional(z.string()),
});
export type TextLink = z.infer<typeof linkSchema>;

export type TextChannel = "main" | "combat" | "chat" | "prompt";

const outcomeSchema = z.enum(["new", "resumed", "gap", "attached"]);
export type AttachOutcome = z.infer<typeof outcomeSchema>;

const levelSchema = z.enum(["info", "warning", "error"]);
export type SystemLevel = z.infer<typeof levelSchema>;

const payloads = {
  hello: z.object({
    protocolVersion: z.string(),
    serverVersion: z.string(),
    serverCaps: z.array(z.string()),
    gmcpPackagesAvailable: z.array(z.string()),
    compression: z.string(),
    resumeToken: z.string(),
    sessionId: z.string(),
  }),
  syncStart: z.object({
    sessionId: z.string(),
    resumeToken: z.string(),
    outcome: outcomeSchema,
    afterSeq: z.number(),
  }),
  text: z.object({
    text: z.string(),
    channel: z.optional(z.string()),
    links: z.optional(z.array(linkSchema)),
  }),
  system: z.object({ text: z.string(), level: levelSchema }),
  error: z.object({ text: z.string(), code: z.optional(z.string()) }),
  prompt: z.object({ text: z.string() }),
  batch: z.object({ messages: z.array(gmcpMessageSchema) }),
  ack: z.object({ echo: z.optional(z.string()) }),
  nack: z.object({ reason: z.string(), retryAfter: z.optional(z.number()) }),
  completion: z.object({ completions: z.array(z.string()) }),
  syncComplete: z.object({ domains: z.array(z.string()) }),
  pong: z.object({ echo: z.number() }),
};

export const serverMessageSchema = z.discriminatedUnion("type", [
  z.object({ ...envelope, type: z.literal("hello"), payload: payloads.hello }),
  z.object({ ...envelope, type: z.literal("sync_start"), payload: payloads.syncStart }),
  z.object({ ...envelope, type: z.literal("sync_complete"), payload: payloads.syncComplete }),
  z.object({ ...envelope, type: z.literal("text"), payload: payloads.text }),
  z.object({ ...envelope, type: z.literal("system"), payload: payloads.system }),
  z.object({ ...envelope, type: z.literal("error"), payload: payloads.error }),
  z.object({ ...envelope, type: z.literal("prompt"), payload: payloads.prompt }),
  z.object({ ...envelope, type: z.literal("gmcp"), payload: gmcpMessageSchema }),
  z.object({ ...envelope, type: z.literal("gmcp_batch"), payload: payloads.batch }),
  z.object({ ...envelope, type: z.literal("ack"), payload: payloads.ack }),
  z.object({ ...envelope, type: z.literal("nack"), payload: payloads.nack }),
  z.object({ ...envelope, type: z.literal("completion"), payload: payloads.completion }),
  z.object({ ...envelope, type: z.literal("pong"), payload: payloads.pong }),
]);

export type ServerMessage = z.infer<typeof serverMessageSchema>;
export type ServerMessageOf<Type extends ServerMessage["type"]> = Extract<
  ServerMessage,
  { type: Type }
>;

export type NackReason = "rate_limited" | "too_long" | "control_character";
