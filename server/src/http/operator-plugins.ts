import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { FastifyInstance } from "fastify";
import { OperatorError, reasonOf } from "../operator-error";

export interface OperatorPlugin {
  url: string;
  source: Buffer;
}

/**
 * Read once, at start-up. A plugin that appeared later would share an origin with an admin console
 * that was placed there in the belief that there are none.
 */
export function readOperatorPlugins(data: string): OperatorPlugin[] {
  const folder = path.resolve(data, "plugins");
  if (!existsSync(folder)) return [];
  try {
    return readdirSync(folder)
      .filter((name) => name.endsWith(".js") && !name.startsWith("."))
      .sort()
      .map((name) => ({
        url: `/play/plugins/${encodeURIComponent(name)}`,
        source: readFileSync(path.join(folder, name)),
      }));
  } catch (error) {
    throw new OperatorError(
      `Cannot read the plugins in ${folder} (${reasonOf(error)}): make each .js file readable, or remove it.`,
    );
  }
}

export function serveOperatorPlugins(app: FastifyInstance, plugins: OperatorPlugin[]): void {
  for (const { url, source } of plugins) {
    // The router matches decoded paths, and takes a single colon for a parameter.
    app.get(decodeURIComponent(url).replaceAll(":", "::"), (_request, reply) =>
      reply.type("text/javascript; charset=utf-8").header("cache-control", "no-cache").send(source),
    );
  }
}
