import {
  accountExportSchema,
  deleteAccountSchema,
  okSchema,
  passwordChangeSchema,
  type AccountExport,
} from "@maid/shared/protocol";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import * as z from "zod";
import { HttpError } from "../../http/errors";
import { checkNewPassword } from "../passwords";
import { loadSettings } from "../saved-settings";
import { toUser, type UserRow } from "../users";
import { requireSignIn, visitorOf, type RouteContext } from "./context";

async function exportOf({ db, accounts }: RouteContext, user: UserRow): Promise<AccountExport> {
  const { characters, signIns, now } = accounts;
  const rows = await characters.allOf(user.id);
  return {
    version: 1,
    exportedAt: now(),
    user: { ...toUser(user), createdAt: user.created_at, lastSeenAt: user.seen_at },
    characters: await Promise.all(rows.map((row) => characters.describe(row))),
    signIns: (await signIns.ofUser(user.id)).map((signIn) => ({
      createdAt: signIn.created_at,
      renewedAt: signIn.rotated_at,
    })),
    settings: (await loadSettings(db, user.id)).settings,
  };
}

export function accountRoutes(context: RouteContext): FastifyPluginAsyncZod {
  const { accounts, entrance, cookies, addressOf } = context;
  const response = { 200: okSchema };

  return async (app) => {
    app.addHook("onRequest", requireSignIn(context));

    app.post(
      "/auth/password",
      {
        schema: {
          summary: "Change your password, and sign out your other devices",
          body: passwordChangeSchema,
          response,
        },
      },
      async (request) => {
        const { user, signIn } = visitorOf(request);
        const { currentPassword, newPassword } = request.body;
        if (!user.password_hash) {
          throw new HttpError(409, "NO_PASSWORD", "This account does not sign in with a password.");
        }
        checkNewPassword(newPassword);
        await entrance.confirmPassword(user, currentPassword, addressOf(request.raw));
        await accounts.setPassword(user.id, newPassword, signIn.id);
        return { ok: true };
      },
    );

    app.post(
      "/auth/logout-others",
      { schema: { summary: "Sign out your other devices", response } },
      async (request) => {
        const { user, signIn } = visitorOf(request);
        await accounts.signOutEverywhere(user.id, signIn.id);
        return { ok: true };
      },
    );

    app.get(
      "/account/export",
      { schema: { summary: "Download your data", response: { 200: accountExportSchema } } },
      async (request, reply) => {
        const data = await exportOf(context, visitorOf(request).user);
        reply.header("content-disposition", 'attachment; filename="maid-account.json"');
        return data;
      },
    );

    app.delete(
      "/account",
      {
        schema: { summary: "Delete your account", body: z.nullish(deleteAccountSchema), response },
      },
      async (request, reply) => {
        const { user } = visitorOf(request);
        if (user.password_hash) {
          await entrance.confirmPassword(
            user,
            request.body?.password ?? "",
            addressOf(request.raw),
          );
        }
        await accounts.deleteUser(user.id);
        cookies.clear(reply);
        return { ok: true };
      },
    );
  };
}
