import type { IncomingMessage } from "node:http";
import { hostname } from "node:os";
import type { Duplex } from "node:stream";
import type { Logger } from "pino";
import type { Game } from "../games/game";
import type { Access } from "../gateway/access";
import { Gateway } from "../gateway/gateway";
import { Heartbeat } from "../gateway/heartbeat";
import type { SessionDirectory } from "../sessions/directory";
import { LocalLedger } from "../sessions/local-ledger";
import { NodeDirectory } from "../sessions/node-directory";
import { Registry } from "../sessions/registry";
import { VERSION } from "../version";
import type { Settings } from "./settings";

export interface StartSessionsOptions {
  settings: Settings;
  log: Logger;
  access: Access;
  secrets: { key(purpose: string): Uint8Array };
  addressOf(request: IncomingMessage): string;
  isOriginAllowed(request: IncomingMessage): boolean;
  openGame(): Promise<Game>;
}

export interface RunningSessions {
  game: Game;
  directory: SessionDirectory;
  handleUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  /** Warns the players, closes their sockets as restarting, and stops the game. */
  stop(): Promise<void>;
}

export async function startSessions(options: StartSessionsOptions): Promise<RunningSessions> {
  const { settings, log, access, addressOf, isOriginAllowed } = options;
  const { resumeSeconds, resumeBytes, maxPerAddress } = settings;
  const game = await options.openGame();
  const ledger = new LocalLedger(settings);
  const heartbeat = new Heartbeat();
  const registry = new Registry({
    game,
    ledger,
    log,
    resumeSeconds,
    resumeBytes,
    logBudgetBytes: settings.resumeBudget,
  });
  const latencyMs = (): number | null => heartbeat.latencyMs();
  const gateway = new Gateway({
    access,
    switchboard: registry,
    log,
    serverVersion: VERSION,
    packages: () => game.describe().packages,
    heartbeat,
    maxPerAddress,
    addressOf,
    isOriginAllowed,
  });
  return {
    game,
    directory: new NodeDirectory({ node: hostname(), registry, ledger, latencyMs }),
    handleUpgrade: (request, socket, head) => gateway.handleUpgrade(request, socket, head),
    async stop() {
      registry.stop();
      await Promise.all([gateway.stop(), game.stop()]);
    },
  };
}
