import { gameResponseSchema, statusResponseSchema, type GameResponse } from "@maid/shared/protocol";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import * as z from "zod";
import { VERSION } from "../version";
import { HttpError } from "./errors";

export interface StatusSource {
  players(): Promise<number>;
  game(): Promise<GameResponse>;
  /** Why this node should get no new players, or undefined when it may. */
  whyNotReady(): Promise<string | undefined>;
}

const healthSchema = z.object({ status: z.literal("ok") });
const OK = { status: "ok" } as const;

export function statusRoutes(source: StatusSource): FastifyPluginAsyncZod {
  const startedAt = performance.now();
  return async (app) => {
    app.get(
      "/health",
      { schema: { summary: "Whether the process is alive", response: { 200: healthSchema } } },
      async () => OK,
    );

    app.get(
      "/ready",
      {
        schema: { summary: "Whether this node takes new players", response: { 200: healthSchema } },
      },
      async () => {
        const reason = await source.whyNotReady();
        if (reason) throw new HttpError(503, "NOT_READY", reason);
        return OK;
      },
    );

    app.get(
      "/status",
      { schema: { summary: "Players and uptime", response: { 200: statusResponseSchema } } },
      async () => ({
        players: await source.players(),
        uptime: Math.floor((performance.now() - startedAt) / 1000),
        version: VERSION,
      }),
    );

    app.get(
      "/game",
      { schema: { summary: "The game and the ways in", response: { 200: gameResponseSchema } } },
      () => source.game(),
    );
  };
}
