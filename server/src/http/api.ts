import swagger from "@fastify/swagger";
import { apiErrorSchema } from "@maid/shared/protocol";
import type { FastifyInstance, FastifyPluginAsync } from "fastify";
import { jsonSchemaTransform } from "fastify-type-provider-zod";
import { VERSION } from "../version";
import type { Csrf } from "./csrf";

export const API_BASE = "/api/v1";

interface ApiOptions {
  csrf: Csrf;
  routes: FastifyPluginAsync[];
}

/** A Fastify plugin: the routes under `/api/v1`, their CSRF check and their OpenAPI document. */
export async function api(app: FastifyInstance, { csrf, routes }: ApiOptions): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: {
        title: "MAID",
        version: VERSION,
        description:
          "Signing in sets cookies. Each request that changes something repeats the XSRF-TOKEN cookie in X-CSRF-Token.",
      },
    },
    transform: (route) => {
      const response = { ...(route.schema?.response as object), default: apiErrorSchema };
      return jsonSchemaTransform({ ...route, schema: { ...route.schema, response } });
    },
  });
  // After each route's `onRequest`, so that one who is not signed in hears that first.
  app.addHook("preParsing", async (request) => csrf.check(request));
  for (const group of routes) await app.register(group, { prefix: API_BASE });
  app.get(`${API_BASE}/openapi.json`, { schema: { hide: true } }, async () => app.swagger());
}
