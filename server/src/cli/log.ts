import { pino, type DestinationStream, type Logger } from "pino";
import { codeOf } from "../operator-error";

const SECRET_FIELDS = ["password", "token", "resumeToken", "cookie", "authorization"];

/** Only what explains a failure. A driver's error also carries the values of its query. */
function describeError(error: unknown, depth = 0): unknown {
  if (!(error instanceof Error)) return String(error);
  const { name: type, message, stack } = error;
  const cause =
    error.cause instanceof Error && depth < 3 ? describeError(error.cause, depth + 1) : undefined;
  return { type, message, code: codeOf(error) || undefined, stack, cause };
}

/** One JSON object a line. */
export function createLog(level: string, destination: DestinationStream): Logger {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError, error: describeError },
      redact: SECRET_FIELDS,
    },
    destination,
  );
}
