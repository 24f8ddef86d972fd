import { clientMessageSchema, type ClientMessage } from "@maid/shared/protocol";
import * as z from "zod/mini";
import type { Malformed } from "../sessions/attachment";
import { MAX_NESTING, nestsTooDeeply } from "../sessions/nesting";

/** Interpreted, the schema would take a twentieth of a command's round trip. */
const compiledMessageSchema = z.compile(clientMessageSchema, { strict: true });

/** The name goes into the game's own stream, where a space would start the data. */
const PACKAGE_NAME = /^[\w.-]+$/;

function malformed(text: string, json?: unknown): Malformed {
  const id = typeof json === "object" && json !== null && "id" in json ? json.id : undefined;
  return { type: "malformed", text, id: typeof id === "string" ? id.slice(0, 100) : undefined };
}

/** Names the field but never its value, which may be a password. */
function describe(issue: z.core.$ZodIssue | undefined): string {
  if (!issue || issue.path.length === 0) return "A message must be a JSON object.";
  const field = issue.path.join(".");
  if (field === "type") return "The message has no type that this server knows.";
  const wanted =
    issue.code === "invalid_type" ? `must be of type ${issue.expected}` : "is out of range";
  return `The message's ${field} ${wanted}.`;
}

export function readFrame<Message>(
  text: string | undefined,
  schema: z.ZodMiniType<Message>,
): Message | Malformed {
  if (text === undefined) return malformed("A message must be a text frame, not a binary one.");
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return malformed("The message is not valid JSON.");
  }
  const result = schema.safeParse(json);
  return result.success ? result.data : malformed(describe(result.error.issues[0]), json);
}

export function readClientMessage(text: string | undefined): ClientMessage | Malformed {
  const message = readFrame(text, compiledMessageSchema);
  if (message.type !== "gmcp") return message;
  if (!PACKAGE_NAME.test(message.payload.package)) {
    return malformed("A package's name holds only letters, digits, dots and dashes.", message);
  }
  if (nestsTooDeeply(message.payload.data)) {
    return malformed(`A package's data may be nested ${MAX_NESTING} levels at most.`, message);
  }
  return message;
}
