import * as z from "zod/mini";

/** What every message carries beside its type and payload. */
export interface EnvelopeFields {
  id: string;
  ts: number;
  seq: number;
  requestId?: string;
}

/** Distributes over a union of messages, so that `type` still narrows `payload`. */
export type WithoutEnvelope<Message> = Message extends unknown
  ? Omit<Message, "id" | "ts" | "seq">
  : never;

export const gmcpMessageSchema = z.object({
  package: z.string().check(z.minLength(1), z.maxLength(200)),
  data: z.optional(z.unknown()),
});
export type GmcpMessage = z.infer<typeof gmcpMessageSchema>;
