import path from "node:path";
import type { FastifyInstance } from "fastify";
import type { Logger } from "pino";
import { Accounts } from "../accounts/accounts";
import { keepCleaningUp } from "../accounts/clean-up";
import type { Game } from "../games/game";
import { api } from "../http/api";
import { createApp } from "../http/app";
import { clientAddresses } from "../http/client-addresses";
import { listen } from "../http/listen";
import { readOperatorPlugins, serveOperatorPlugins } from "../http/operator-plugins";
import { playersOriginCheck } from "../http/origin";
import { pages, redirectKeepingQuery } from "../http/pages";
import { statusRoutes } from "../http/status-routes";
import { distDir } from "../paths";
import type { SessionDirectory } from "../sessions/directory";
import { isReachable, openDatabase, type Database } from "../storage/database";
import { loadSecrets } from "../storage/secrets";
import { lockWorld } from "../storage/world-lock";
import { describeGame } from "./describe-game";
import { lateAccess } from "./late-access";
import { openGame } from "./open-game";
import type { Settings } from "./settings";
import { startAdmin } from "./start-admin";
import { startSessions } from "./start-sessions";
import { startSignIn } from "./start-sign-in";
import { Teardown } from "./teardown";
import { whereToPlay } from "./where-to-play";

export interface RunningServer {
  /** Such as `http://127.0.0.1:8080`. */
  url: string;
  /** What to tell the operator, line by line. */
  banner: string[];
  app: FastifyInstance;
  db: Database;
  game: Game;
  directory: SessionDirectory;
  accounts: Accounts;
  /** Warns the players, saves, and frees every socket and timer. */
  stop(): Promise<void>;
}

/** What a test may replace. */
export interface ServerParts {
  openGame?(): Promise<Game>;
  now?(): number;
  playerFolder?: string;
}

async function assemble(
  settings: Settings,
  log: Logger,
  parts: ServerParts,
  teardown: Teardown,
): Promise<RunningServer> {
  const { publicUrl, mediaOrigins, metricsToken } = settings;
  const plugins = readOperatorPlugins(settings.data);
  const db = await openDatabase(settings);
  teardown.add(() => db.destroy());
  const app = createApp(log);
  teardown.add(() => app.close());
  const secrets = await loadSecrets(db);
  const base = { settings, log, db, secrets, ...clientAddresses(settings.trustProxy, log) };

  async function openOwnGame(): Promise<Game> {
    if (settings.game === "world") teardown.add(await lockWorld(settings, log));
    return openGame(settings, db, log);
  }

  const late = lateAccess();
  const sessions = await startSessions({
    ...base,
    access: late.access,
    isOriginAllowed: playersOriginCheck(publicUrl, log),
    openGame: parts.openGame ?? openOwnGame,
  });
  teardown.add(() => sessions.stop());
  const { game, directory, createLimiter } = sessions;
  const accounts = new Accounts({ db, game, directory, log, now: parts.now });
  const services = { ...base, game, directory, accounts, createLimiter };

  const admin = await startAdmin({ ...services, hasPlugins: plugins.length > 0 });
  teardown.add(() => admin.stop());
  const signIn = await startSignIn({ ...services, refusal: admin.refusal });
  late.bind(signIn.access);
  teardown.add(keepCleaningUp(services));

  const status = statusRoutes({
    players: () => directory.count(),
    async game() {
      await game.survey?.();
      return { ...describeGame(game, settings, plugins), ...(await admin.branding()) };
    },
    async whyNotReady() {
      if (teardown.hasBegun) return "This node is stopping.";
      if (!(await isReachable(db))) return "The database cannot be reached.";
      return sessions.whyNotReady();
    },
  });
  const folder = parts.playerFolder ?? path.join(distDir, "player");
  app.register(api, { csrf: signIn.csrf, routes: [status, ...signIn.routes] });
  app.register(admin.routes);
  app.register(pages, { base: "/play", folder, publicUrl, mediaOrigins });
  serveOperatorPlugins(app, plugins);
  app.get("/", redirectKeepingQuery("/play/"));
  if (metricsToken) {
    const { metrics } = await import("./metrics");
    app.register(metrics, { token: metricsToken, directory });
  }
  app.server.on("upgrade", sessions.handleUpgrade);

  const url = await listen(app, settings);
  const { name } = game.describe();
  const banner = [
    `MAID is serving ${game.hosted ? name : `the game at ${name}`}.`,
    ...whereToPlay(url, settings),
    ...(await admin.banner(url)),
  ];
  return { url, banner, app, db, game, directory, accounts, stop: () => teardown.run() };
}

/** Starts every part and listens. If one cannot start, those before it are stopped again. */
export async function startServer(
  settings: Settings,
  log: Logger,
  parts: ServerParts = {},
): Promise<RunningServer> {
  const teardown = new Teardown();
  try {
    return await assemble(settings, log, parts, teardown);
  } catch (error) {
    await teardown.run().catch((err: unknown) => log.error({ err }, "Could not stop cleanly"));
    throw error;
  }
}
