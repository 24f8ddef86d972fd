import path from "node:path";
import type { GameResponse } from "@maid/shared/protocol";
import type { FastifyInstance, FastifyPluginAsync } from "fastify";
import { issueSetupToken } from "../admin/auth/setup-links";
import { banNotice } from "../admin/bans/ban-list";
import { adminConsole, sayConsoleIsElsewhere, serveLogo } from "../admin/console";
import { SAMPLE_MS } from "../admin/overview/history";
import { createServices, type AdminServices, type ServerView } from "../admin/services";
import type { Access } from "../gateway/access";
import { createApp } from "../http/app";
import { listen } from "../http/listen";
import { OperatorError } from "../operator-error";
import { distDir } from "../paths";
import { repeat } from "../repeat";
import type { Settings } from "./settings";

export interface StartAdminOptions extends Omit<ServerView, "maxPerAddress" | "clustered"> {
  settings: Settings;
  hasPlugins: boolean;
}

export interface RunningAdmin {
  /** For the players' listener. */
  routes: FastifyPluginAsync;
  refusal: Access["refusal"];
  /** What the operator has set, to lay over the game's own description. */
  branding(): Promise<Partial<GameResponse>>;
  /** What to print at start-up, given the origin of the players' listener. */
  banner(playersOrigin: string): Promise<string[]>;
  stop(): Promise<void>;
}

const COUNTDOWN_TICK_MS = 1000;

const CONSOLE_FOLDER = path.join(distDir, "admin");

const MOVED =
  "The admin console is on a port of its own. The server prints its address at start-up.";
const OFF =
  "The admin console is off, because a plugin on its origin could act as the admin. Set --admin-port to serve it apart.";

export async function startAdmin(options: StartAdminOptions): Promise<RunningAdmin> {
  const { settings, hasPlugins, log } = options;
  const { maxPerAddress, redis, publicUrl } = settings;
  const services = createServices({ ...options, maxPerAddress, clustered: redis !== undefined });
  const { bans, branding, maintenance, history } = services;
  const apart = await listenApart(settings, services);
  const stops = [
    repeat("The console's history", SAMPLE_MS, () => history.record(), log),
    repeat("The maintenance countdown", COUNTDOWN_TICK_MS, () => maintenance.tick(), log),
  ];

  return {
    async routes(app) {
      serveLogo(app, services);
      if (apart || hasPlugins) return sayConsoleIsElsewhere(app, apart ? MOVED : OFF);
      const address = { url: publicUrl, flag: "--public-url" };
      await app.register(adminConsole, { services, folder: CONSOLE_FOLDER, ...address });
    },
    async refusal(userId, address) {
      const [ban, closure] = await Promise.all([bans.find(userId, address), maintenance.closure()]);
      if (ban) return { kind: "banned", text: banNotice(ban) };
      return closure ? { kind: "maintenance", text: closure } : undefined;
    },
    async branding() {
      const [chosen, closure] = await Promise.all([branding.forPlayers(), maintenance.closure()]);
      return { ...chosen, maintenance: closure };
    },
    async banner(playersOrigin) {
      const shared = hasPlugins ? undefined : (publicUrl ?? playersOrigin);
      return describeConsole(services, apart?.origin ?? shared);
    },
    async stop() {
      await Promise.all([apart?.app.close(), ...stops.map((stop) => stop())]);
    },
  };
}

async function listenApart(
  { adminPort, adminHost, adminUrl, host, port, publicUrl }: Settings,
  services: AdminServices,
): Promise<{ app: FastifyInstance; origin: string } | undefined> {
  if (adminPort === undefined) {
    if (adminHost === undefined && adminUrl === undefined) return undefined;
    throw new OperatorError("--admin-host and --admin-url need --admin-port: set that too.");
  }
  if (adminPort === port && port !== 0) {
    throw new OperatorError(`--admin-port and --port are both ${port}: give each its own.`);
  }
  if (adminUrl !== undefined && adminUrl === publicUrl) {
    throw new OperatorError(
      "--admin-url is the same as --public-url, where a plugin could act as the admin: give it another host or port.",
    );
  }
  const app = createApp(services.log);
  app.register(adminConsole, {
    services,
    folder: CONSOLE_FOLDER,
    url: adminUrl,
    flag: "--admin-url",
  });
  app.get("/", (_request, reply) => reply.redirect("/admin/"));
  const origin = await listen(app, {
    host: adminHost ?? host,
    port: adminPort,
    hostFlag: adminHost ? "--admin-host" : "--host",
    portFlag: "--admin-port",
  });
  return { app, origin: adminUrl ?? origin };
}

async function describeConsole(
  services: AdminServices,
  origin: string | undefined,
): Promise<string[]> {
  const { db, admins, maintenance, now } = services;
  const lines = [origin ? `Admin console at ${origin}/admin/` : OFF];
  if (origin && !(await admins.exist())) {
    const link = `${origin}/admin/setup#${await issueSetupToken(db, now())}`;
    lines.push(`There is no admin yet. This link makes the first, once: ${link}`);
  }
  if (await maintenance.closure()) {
    lines.push("The game is closed for maintenance. Open it again from the admin console.");
  }
  return lines;
}
