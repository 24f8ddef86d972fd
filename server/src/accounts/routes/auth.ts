import {
  credentialsSchema,
  csrfResponseSchema,
  okSchema,
  REFRESH_ATTEMPT_HEADER,
  sessionResponseSchema,
  signedInSchema,
  type SignedIn,
} from "@maid/shared/protocol";
import type { FastifyReply } from "fastify";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { notSignedIn, type Visitor } from "../entrance";
import { isId } from "../ids";
import { toUser } from "../users";
import { findSleeper, findVisitor, requireSignIn, visitorOf, type RouteContext } from "./context";

export function authRoutes(context: RouteContext): FastifyPluginAsyncZod {
  const { accounts, entrance, cookies, csrf, addressOf } = context;
  const response = { 200: signedInSchema };

  async function describe({ user }: Visitor): Promise<SignedIn> {
    if (user.guest) await accounts.characters.carryOver(user.id);
    return { user: toUser(user), characters: await accounts.characters.list(user.id) };
  }

  async function welcome(reply: FastifyReply, visitor: Visitor): Promise<SignedIn> {
    await cookies.set(reply, visitor);
    csrf.rotate(reply);
    return describe(visitor);
  }

  return async (app) => {
    app.get(
      "/auth/csrf",
      { schema: { summary: "Set the XSRF-TOKEN cookie", response: { 200: csrfResponseSchema } } },
      async (request, reply) => ({ token: csrf.ensure(request, reply) }),
    );

    app.get(
      "/auth/session",
      {
        schema: {
          summary: "Who is signed in, if anyone",
          response: { 200: sessionResponseSchema },
        },
      },
      async (request, reply) => {
        csrf.ensure(request, reply);
        const visitor = await findVisitor(context, request);
        if (visitor) return { signedIn: await describe(visitor), refreshable: false };
        const hint = cookies.readStamp("hint", request.headers.cookie);
        return { signedIn: null, refreshable: (await entrance.visitor(hint?.id)) !== undefined };
      },
    );

    app.get(
      "/auth/me",
      { onRequest: requireSignIn(context), schema: { summary: "Who is signed in", response } },
      (request) => describe(visitorOf(request)),
    );

    app.post(
      "/auth/guest",
      { schema: { summary: "Sign in as a new guest, with a character ready", response } },
      async (request, reply) => welcome(reply, await entrance.guest(addressOf(request.raw))),
    );

    app.post(
      "/auth/register",
      { schema: { summary: "Create an account and sign in", body: credentialsSchema, response } },
      async (request, reply) => {
        const current = await findSleeper(context, request);
        const guest = current?.user.guest ? current : undefined;
        return welcome(reply, await entrance.register(request.body, addressOf(request.raw), guest));
      },
    );

    app.post(
      "/auth/login",
      { schema: { summary: "Sign in", body: credentialsSchema, response } },
      async (request, reply) =>
        welcome(reply, await entrance.login(request.body, addressOf(request.raw))),
    );

    app.post(
      "/auth/refresh",
      { schema: { summary: "Exchange the refresh token for new tokens", response } },
      async ({ headers }, reply) => {
        const stamp = cookies.readStamp("refresh", headers.cookie);
        const attempt = String(headers[REFRESH_ATTEMPT_HEADER.toLowerCase()] ?? "");
        const visitor =
          stamp && (await entrance.refresh(stamp, isId(attempt) ? attempt : undefined));
        // The cookies stay: by the time this answer arrives, another tab may have signed in.
        if (!visitor) throw notSignedIn();
        await cookies.set(reply, visitor);
        return describe(visitor);
      },
    );

    app.post(
      "/auth/logout",
      { schema: { summary: "Sign out, ending this sign-in's games", response: { 200: okSchema } } },
      async ({ headers: { cookie } }, reply) => {
        const signInId =
          (await cookies.readAccess(cookie)) ?? cookies.readStamp("hint", cookie)?.id;
        if (signInId) await accounts.signOut(signInId);
        cookies.clear(reply);
        return { ok: true };
      },
    );
  };
}
