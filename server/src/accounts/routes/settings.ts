import { MAX_SETTINGS_BYTES, savedSettingsSchema } from "@maid/shared/protocol";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { loadSettings, saveSettings } from "../saved-settings";
import { requireSignIn, visitorOf, type RouteContext } from "./context";

export function settingsRoutes(context: RouteContext): FastifyPluginAsyncZod {
  const response = { 200: savedSettingsSchema };
  return async (app) => {
    app.addHook("onRequest", requireSignIn(context));

    app.get("/settings", { schema: { summary: "Your saved settings", response } }, (request) =>
      loadSettings(context.db, visitorOf(request).user.id),
    );

    app.put(
      "/settings",
      {
        bodyLimit: MAX_SETTINGS_BYTES,
        schema: {
          summary: "Save over the revision last read",
          body: savedSettingsSchema,
          response,
        },
      },
      (request) => saveSettings(context.db, visitorOf(request).user.id, request.body),
    );
  };
}
