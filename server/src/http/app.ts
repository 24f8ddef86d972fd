import { setImmediate as nextTurn } from "node:timers/promises";
import cookie from "@fastify/cookie";
import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from "fastify";
import { serializerCompiler, validatorCompiler } from "fastify-type-provider-zod";
import { notFound, sendError } from "./errors";
import { parseJsonBody } from "./json-body";
import { WorkQueue } from "./work-queue";

/** A route that needs more sets its own `bodyLimit`. */
const BODY_BYTES = 16 * 1024;

/** So that a client which sends its request slowly cannot hold a socket for ever. */
const REQUEST_MILLISECONDS = 60_000;

/** A burst of requests starts a few in each turn of the event loop, so that games go on between. */
const TURNSTILE = { atOnce: 16, waiting: 50_000 };

const USUAL_HEADERS = {
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
  "referrer-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
};

/** An app with no routes: cookies, zod schemas, `{code, message}` errors and security headers. */
export function createApp(log: FastifyBaseLogger): FastifyInstance {
  const app = Fastify({
    // Fastify's own news, such as each address it listens on, is of no use to an operator.
    loggerInstance: log.child({}, { level: log.level === "info" ? "warn" : log.level }),
    // Its request log has whole URLs, and a query may hold a token.
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: BODY_BYTES,
    requestTimeout: REQUEST_MILLISECONDS,
    forceCloseConnections: true,
    frameworkErrors: sendError,
  });
  app.register(cookie);
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  // `fetch` labels a body as plain text unless it is told otherwise.
  app.addContentTypeParser(
    ["application/json", "text/plain"],
    { parseAs: "string" },
    (_request: unknown, body: string) => parseJsonBody(body),
  );
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(() => {
    throw notFound();
  });
  const turnstile = new WorkQueue(TURNSTILE);
  app.addHook("onRequest", async (_request, reply) => {
    reply.headers(USUAL_HEADERS);
    await turnstile.run(() => nextTurn());
  });
  app.addHook("onResponse", async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    log.debug({ method, route: routeOptions.url, statusCode, elapsedTime }, "Answered a request");
  });
  return app;
}
