import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { outageOf } from "../outage";

/** Thrown anywhere under a route, it becomes the answer `{code, message}`. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}

export function notFound(message = "There is nothing at this address."): HttpError {
  return new HttpError(404, "NOT_FOUND", message);
}

const OUTAGE_RETRY_SECONDS = 5;

function describeInvalid({ validation = [], validationContext }: FastifyError): string {
  const [first] = validation;
  const field = first?.instancePath.slice(1).replaceAll("/", ".");
  const subject = field ? `The field "${field}"` : `The request's ${validationContext}`;
  // Zod's own words follow a label such as "Too big: ", and a schema's are a sentence.
  const reason = first?.message?.replace(/^[\w ]+: /, "") ?? "";
  if (reason.endsWith("received undefined")) return `${subject} is missing.`;
  return `${subject} is not valid${reason.endsWith(".") ? `. ${reason}` : `: ${reason}.`}`;
}

function toHttpError(error: FastifyError, request: FastifyRequest): HttpError {
  if (error instanceof HttpError) return error;
  if (error.validation) return new HttpError(400, "INVALID_REQUEST", describeInvalid(error));
  const { statusCode = 500 } = error;
  if (statusCode === 413) {
    const limit = request.routeOptions.bodyLimit;
    return new HttpError(413, "TOO_LARGE", `The request's body is over ${limit} bytes.`);
  }
  if (statusCode === 415) {
    return new HttpError(415, "NOT_JSON", "Send the body as application/json.");
  }
  if (statusCode < 500) return new HttpError(statusCode, "INVALID_REQUEST", error.message);

  request.log.error({ err: error, route: request.routeOptions.url }, "A request failed");
  const outage = outageOf(error);
  return outage
    ? new HttpError(503, outage.code, outage.message, OUTAGE_RETRY_SECONDS)
    : new HttpError(500, "INTERNAL", "The server failed. Its log has the cause.");
}

export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const { status, code, message, retryAfterSeconds } = toHttpError(error, request);
  if (retryAfterSeconds) reply.header("retry-after", retryAfterSeconds);
  // As text, so that no route's own response schema can reshape it.
  reply.code(status).type("application/json").send(JSON.stringify({ code, message }));
}
