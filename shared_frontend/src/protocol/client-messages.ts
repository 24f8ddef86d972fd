import * as z from "zod/mini";
import { gmcpMessageSchema } from "./envelope";
import { terminalInfoSchema } from "./gmcp/core";

const envelope = {
  id: z.string().check(z.minLength(1), z.maxLength(100)),
  ts: z.number(),
  seq: z.number(),
};

const initSchema = z.object({
  protocolVersion: z.string(),
  clientVersion: z.string(),
  gmcpPackages: z.array(z.string()),
  characterId: z.nullable(z.string()),
  resumeToken: z.nullish(z.string()),
  lastSeq: z.nullish(z.number()),
  /** Set by an automatic retry, which must neither start a session nor take one. */
  resumeOnly: z.optional(z.boolean()),
  /** The same as `Core.Terminal`, but in time for a new game's first negotiation. */
  terminal: z.optional(terminalInfoSchema),
});
export type InitPayload = z.infer<typeof initSchema>;

const commandSchema = z.object({
  text: z.string(),
  /** The player typed it hidden, whether or not the game asked for that, so it is never echoed. */
  masked: z.optional(z.boolean()),
});
export type CommandPayload = z.infer<typeof commandSchema>;

export const clientMessageSchema = z.discriminatedUnion("type", [
  z.object({ ...envelope, type: z.literal("init"), payload: initSchema }),
  z.object({ ...envelope, type: z.literal("command"), payload: commandSchema }),
  z.object({ ...envelope, type: z.literal("gmcp"), payload: gmcpMessageSchema }),
  z.object({
    ...envelope,
    type: z.literal("complete"),
    payload: z.object({ partial: z.string() }),
  }),
  z.object({ ...envelope, type: z.literal("ping"), payload: z.optional(z.object({})) }),
]);

export type ClientMessage = z.infer<typeof clientMessageSchema>;

/** Distributes over a union of messages, so that `type` still narrows `payload`. */
type WithoutEnvelope<Message> = Message extends unknown
  ? Omit<Message, "id" | "ts" | "seq">
  : never;
export type ClientMessageBody = WithoutEnvelope<ClientMessage>;
