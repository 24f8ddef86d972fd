import type { FastifyPluginAsync } from "fastify";
import type { Logger } from "pino";
import { createAccess } from "../accounts/access";
import { Entrance } from "../accounts/entrance";
import { accountRoutes } from "../accounts/routes/account";
import { authRoutes } from "../accounts/routes/auth";
import { characterRoutes } from "../accounts/routes/characters";
import type { RouteContext } from "../accounts/routes/context";
import { settingsRoutes } from "../accounts/routes/settings";
import { SignInCookies } from "../accounts/sign-in-cookies";
import { SignInLimits, type LimiterFactory } from "../accounts/sign-in-limits";
import { Tokens } from "../accounts/tokens";
import type { Access } from "../gateway/access";
import { Csrf } from "../http/csrf";
import { OperatorError } from "../operator-error";
import type { Secrets } from "../storage/secrets";
import type { Settings } from "./settings";

interface SignInOptions extends Pick<RouteContext, "db" | "accounts" | "directory" | "addressOf"> {
  settings: Settings;
  log: Logger;
  secrets: Secrets;
  refusal: Access["refusal"];
  createLimiter?: LimiterFactory;
}

export interface SignIn {
  access: Access;
  csrf: Csrf;
  routes: FastifyPluginAsync[];
}

async function singleSignOn(
  context: RouteContext,
  { settings, secrets, log }: SignInOptions,
): Promise<FastifyPluginAsync[]> {
  const { oidcIssuer: issuer, oidcClientId: clientId, oidcClientSecret, publicUrl } = settings;
  if (!issuer && !clientId) return [];
  if (!issuer || !clientId) {
    throw new OperatorError("Single sign-on needs both --oidc-issuer and --oidc-client-id.");
  }
  const { oidcRoutes } = await import("../accounts/oidc/routes");
  const provider = { issuer, clientId, clientSecret: oidcClientSecret };
  return [oidcRoutes(context, { provider, publicUrl, secrets, log })];
}

/** The players' side of accounts: its routes, and what the gateway asks of it. */
export async function startSignIn(options: SignInOptions): Promise<SignIn> {
  const { settings, secrets, accounts, createLimiter } = options;
  const { guests, registration, maxPerAddress } = settings;
  // A browser would drop a Secure cookie over plain HTTP, as from a phone on the home network.
  const secure = settings.publicUrl?.startsWith("https:") ?? false;
  const limits = new SignInLimits({ maxPerAddress, createLimiter });
  const context = {
    ...options,
    entrance: new Entrance({ ...options, limits, guests, registration }),
    cookies: new SignInCookies(new Tokens(secrets, settings.accessSeconds, accounts.now), secure),
    csrf: new Csrf({ name: "XSRF-TOKEN", path: "/", secure }),
  };
  const groups = [authRoutes, accountRoutes, characterRoutes, settingsRoutes];
  return {
    access: createAccess({ ...context, remembered: settings.database ? settings.maxPlayers : 0 }),
    csrf: context.csrf,
    routes: [...groups.map((group) => group(context)), ...(await singleSignOn(context, options))],
  };
}
