import {
  characterSchema,
  charactersResponseSchema,
  newCharacterSchema,
  okSchema,
  queueStatusSchema,
} from "@maid/shared/protocol";
import type { FastifyRequest } from "fastify";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import * as z from "zod";
import { notFound } from "../../http/errors";
import type { CharacterRow } from "../characters";
import { requireSignIn, visitorOf, type RouteContext } from "./context";

const params = z.object({ id: z.string() });

export function characterRoutes(context: RouteContext): FastifyPluginAsyncZod {
  const { accounts, directory } = context;
  const { characters } = accounts;

  async function owned(request: FastifyRequest, id: string): Promise<CharacterRow> {
    const character = await characters.owned(visitorOf(request).user.id, id);
    if (!character) throw notFound("You have no such character.");
    return character;
  }

  return async (app) => {
    app.addHook("onRequest", requireSignIn(context));

    app.get(
      "/characters",
      { schema: { summary: "Your characters", response: { 200: charactersResponseSchema } } },
      async (request) => ({ characters: await characters.list(visitorOf(request).user.id) }),
    );

    app.post(
      "/characters",
      {
        schema: {
          summary: "Create a character",
          body: newCharacterSchema,
          response: { 201: characterSchema },
        },
      },
      async (request, reply) => {
        const { user } = visitorOf(request);
        await context.entrance.refuseBanned(user.id, context.addressOf(request.raw));
        const character = await characters.create(user.id, request.body);
        reply.code(201);
        return characters.describe(character);
      },
    );

    app.get(
      "/characters/:id",
      { schema: { summary: "One character", params, response: { 200: characterSchema } } },
      async (request) => characters.describe(await owned(request, request.params.id)),
    );

    app.delete(
      "/characters/:id",
      { schema: { summary: "Delete a character", params, response: { 200: okSchema } } },
      async (request) => {
        const { id } = await owned(request, request.params.id);
        await accounts.deleteCharacter(id);
        return { ok: true };
      },
    );

    app.get(
      "/queue-status",
      {
        schema: {
          summary: "Your place in the queue of a full game. Asking keeps the place",
          querystring: z.object({ character: z.string().optional() }),
          response: { 200: queueStatusSchema },
        },
      },
      (request) => directory.queueStatus(visitorOf(request).user.id, request.query.character),
    );
  };
}
