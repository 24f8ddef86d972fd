import type { FastifyInstance } from "fastify";
import { collectDefaultMetrics, Counter, Gauge, Registry } from "prom-client";
import { HttpError } from "../http/errors";
import { isSameSecret } from "../same-secret";
import type { NodeStats, SessionDirectory } from "../sessions/directory";

/** Made afresh for each scrape, since the sessions keep the running totals themselves. */
function sessionMetrics(stats: NodeStats): Registry {
  const registry = new Registry();
  const metric = (name: string, help: string, ...labelNames: string[]) => ({
    name: `maid_${name}`,
    help,
    labelNames,
    registers: [registry],
  });

  const sessions = new Gauge(
    metric("sessions", "Live sessions, with a browser or without", "state"),
  );
  sessions.set({ state: "attached" }, stats.attached);
  sessions.set({ state: "waiting" }, stats.waiting);
  new Gauge(metric("queued", "Players who wait for a seat")).set(stats.queued);
  new Gauge(metric("draining", "1 while this node takes no new sessions")).set(
    Number(stats.draining),
  );
  new Gauge(metric("replay_log_bytes", "The size of all replay logs")).set(stats.logBytes);
  if (stats.latencyMs !== null) {
    new Gauge(metric("latency_seconds", "The median round trip to browsers")).set(
      stats.latencyMs / 1000,
    );
  }
  new Counter(metric("commands_total", "Commands sent to the game")).inc(stats.commands);
  const attaches = new Counter(metric("attaches_total", "Browsers that attached", "outcome"));
  for (const [outcome, count] of Object.entries(stats.attaches)) attaches.inc({ outcome }, count);
  return registry;
}

/** A Fastify plugin: this node's figures at `/metrics`, for Prometheus. */
export async function metrics(
  app: FastifyInstance,
  { token, directory }: { token: string; directory: SessionDirectory },
): Promise<void> {
  const processMetrics = new Registry();
  collectDefaultMetrics({ register: processMetrics });

  app.get("/metrics", async (request, reply) => {
    if (!isSameSecret(request.headers.authorization ?? "", `Bearer ${token}`)) {
      reply.header("www-authenticate", "Bearer");
      throw new HttpError(
        401,
        "WRONG_TOKEN",
        "Send the server's --metrics-token as a bearer token.",
      );
    }
    const thisNode = (await directory.stats()).slice(0, 1);
    const all = Registry.merge([...thisNode.map(sessionMetrics), processMetrics]);
    return reply.type(all.contentType).send(await all.metrics());
  });
}
