import type { AdminRole } from "@maid/shared/protocol";
import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import * as z from "zod";
import type { Game, HostedGame } from "../../games/game";
import { HttpError } from "../../http/errors";
import type { Guard } from "../guard";
import type { AdminServices } from "../services";

export type ConsoleApp = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** Adds some routes under `/admin`. */
export type RouteGroup = (app: ConsoleApp, guard: Guard, services: AdminServices) => void;

/** A route's options: the least role that may use it, and the shapes of its request and answer. */
export function needs<const Schema extends object>(
  role: AdminRole | "anyone",
  schema?: Schema,
): { config: { role: AdminRole | "anyone" }; schema: Schema } {
  return { config: { role }, schema: (schema ?? {}) as Schema };
}

export const params = z.object({ id: z.string().regex(/^\P{Cc}+$/u, "no control characters") });

/** The answer of a change that has nothing more to tell. */
export const DONE = { done: true };

export function hostedGame({ hosted }: Game): HostedGame {
  if (hosted) return hosted;
  throw new HttpError(409, "NOT_HOSTED", "This works only for the built-in world.");
}
