import type { FastifyInstance } from "fastify";
import { HttpError, notFound } from "../http/errors";
import { pages } from "../http/pages";
import { Guard } from "./guard";
import { accountRoutes } from "./routes/accounts";
import { adminRoutes } from "./routes/admins";
import { authRoutes } from "./routes/auth";
import { banRoutes } from "./routes/bans";
import { overviewRoutes } from "./routes/overview";
import { needs } from "./routes/route-group";
import { sessionRoutes } from "./routes/sessions";
import { siteRoutes } from "./routes/site";
import type { AdminServices } from "./services";
import { LOGO_PATH } from "./site/branding";
import { decodeLogo } from "./site/logo";

const ROUTE_GROUPS = [
  authRoutes,
  overviewRoutes,
  sessionRoutes,
  accountRoutes,
  banRoutes,
  siteRoutes,
  adminRoutes,
];

export interface ConsoleOptions {
  services: AdminServices;
  /** Where Vite built the console. */
  folder: string;
  /** The address that admins type, if the operator gave one, and the flag that gives it. */
  url: string | undefined;
  flag: string;
}

/** A Fastify plugin: the console's pages and its API. */
export async function adminConsole(app: FastifyInstance, options: ConsoleOptions): Promise<void> {
  const { services, folder, url } = options;
  const guard = new Guard(services, options);
  await app.register(
    async (api) => {
      api.addHook("onRequest", (request) => guard.admit(request));
      for (const addRoutes of ROUTE_GROUPS) addRoutes(api.withTypeProvider(), guard, services);
      // Or else a mistyped route would be answered with the page, as a deep link is.
      api.get("/api/*", needs("viewer"), () => Promise.reject(notFound()));
      api.get("/auth/*", needs("anyone"), () => Promise.reject(notFound()));
    },
    { prefix: "/admin" },
  );
  await app.register(pages, { base: "/admin", folder, publicUrl: url });
}

/** Answers in the console's place, on a listener that does not serve it. */
export function sayConsoleIsElsewhere(app: FastifyInstance, message: string): void {
  const refuse = (): Promise<never> =>
    Promise.reject(new HttpError(404, "CONSOLE_ELSEWHERE", message));
  app.all("/admin", refuse);
  app.all("/admin/*", refuse);
}

export function serveLogo(app: FastifyInstance, { branding }: AdminServices): void {
  app.get(LOGO_PATH, async (_request, reply) => {
    const { logo } = await branding.read();
    if (!logo) throw notFound("This game has no logo.");
    const { type, bytes } = decodeLogo(logo);
    return (
      reply
        .type(type)
        .header("cache-control", "public, max-age=86400")
        // An SVG that is opened by its address is a page of this origin, and could hold a script.
        .header("content-security-policy", "sandbox")
        .send(bytes)
    );
  });
}
