import type { FastifyPluginAsync, FastifyReply, FastifyRequest } from "fastify";
import { EncryptJWT, jwtDecrypt } from "jose";
import type { Logger } from "pino";
import { API_BASE } from "../../http/api";
import { HttpError } from "../../http/errors";
import { outageOf } from "../../outage";
import type { Secrets } from "../../storage/secrets";
import { findSleeper, type RouteContext } from "../routes/context";
import { externalUser } from "./external-user";
import { Provider, wasDeclined, type ProviderOptions, type Trip } from "./provider";

interface OidcOptions {
  provider: ProviderOptions;
  publicUrl?: string;
  secrets: Secrets;
  log: Logger;
}

/** Sealed in a cookie, so that any node can finish what another began. */
interface Luggage {
  trip: Trip;
  /** A guest's sign-in, whose own cookies do not come along from the provider's site. */
  guestSignIn?: string;
}

const BASE = "/auth/oidc";
const COOKIE = "maid_oidc";
const TRIP_SECONDS = 900;

function failureCode(error: unknown, otherwise: string): string {
  if (error instanceof HttpError) return error.code;
  return wasDeclined(error) ? "OIDC_DENIED" : (outageOf(error)?.code ?? otherwise);
}

export function oidcRoutes(context: RouteContext, options: OidcOptions): FastifyPluginAsync {
  const { accounts, entrance, cookies, csrf, addressOf } = context;
  const { publicUrl, log } = options;
  const provider = new Provider(options.provider);
  const key = options.secrets.key("single sign-on");
  const cookieOptions = {
    path: API_BASE + BASE,
    httpOnly: true,
    // A strict cookie would not come back with the provider's redirect.
    sameSite: "lax",
    secure: publicUrl?.startsWith("https:"),
  } as const;

  async function start(request: FastifyRequest, reply: FastifyReply): Promise<string> {
    const origin = publicUrl ?? `http://${request.host}`;
    const { url, trip } = await provider.begin(`${origin}${API_BASE}${BASE}/callback`);
    const visitor = await findSleeper(context, request);
    const luggage: Luggage = {
      trip,
      guestSignIn: visitor?.user.guest ? visitor.signIn.id : undefined,
    };
    const sealed = await new EncryptJWT({ ...luggage })
      .setProtectedHeader({ alg: "dir", enc: "A256GCM" })
      .setExpirationTime(`${TRIP_SECONDS}s`)
      .encrypt(key);
    reply.setCookie(COOKIE, sealed, { ...cookieOptions, maxAge: TRIP_SECONDS });
    return url.href;
  }

  async function finish(request: FastifyRequest, reply: FastifyReply): Promise<string> {
    reply.clearCookie(COOKIE, cookieOptions);
    const { payload } = await jwtDecrypt<Luggage>(request.cookies[COOKIE] ?? "", key);
    const identity = await provider.finish(payload.trip, request.url.replace(/^[^?]*/, ""));
    const address = addressOf(request.raw);
    const guest = await entrance.visitor(payload.guestSignIn);
    await entrance.refuseBanned(guest?.user.id, address);
    const user = await externalUser(accounts.users, identity, guest?.user);
    await cookies.set(reply, await entrance.admit(user, address, false, guest));
    csrf.rotate(reply);
    return "/play/";
  }

  /** A browser is on its way through, so a failure leads back to the page and not to JSON. */
  function redirecting(step: typeof start, otherwise: string) {
    return async (request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> => {
      const target = await step(request, reply).catch((err: unknown) => {
        log.warn({ err }, "Single sign-on failed");
        return `/play/?signInError=${failureCode(err, otherwise)}`;
      });
      return reply.redirect(target);
    };
  }

  return async (app) => {
    app.get(
      `${BASE}/start`,
      { schema: { summary: "Send the browser to the single sign-on provider" } },
      redirecting(start, "OIDC_UNAVAILABLE"),
    );
    app.get(
      `${BASE}/callback`,
      { schema: { summary: "Where the provider sends the browser back" } },
      redirecting(finish, "OIDC_FAILED"),
    );
  };
}
