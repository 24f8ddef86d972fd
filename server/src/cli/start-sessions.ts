import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import type { Logger } from "pino";
import type { LimiterFactory } from "../accounts/sign-in-limits";
import type { Game } from "../games/game";
import type { Access } from "../gateway/access";
import { Gateway } from "../gateway/gateway";
import { Heartbeat } from "../gateway/heartbeat";
import { standAlone, type NodeOptions, type Topology } from "../sessions/topology";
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

interface Placement extends Topology {
  /** Present in a cluster, whose nodes count sign-in attempts together. */
  createLimiter?: LimiterFactory;
}

export interface RunningSessions extends Omit<Placement, "switchboard"> {
  handleUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}

const DRAIN_SIGNAL = "SIGUSR2";

/** A single node never loads the cluster's code or a Redis client. */
async function place(node: NodeOptions, options: StartSessionsOptions): Promise<Placement> {
  const { redis, nodeName, nodeHost, nodePort, drainSeconds } = options.settings;
  if (!redis) return standAlone(node);
  const { joinCluster } = await import("../cluster/join-cluster");
  const key = options.secrets.key("cluster");
  const own = { redis, key, nodeName, nodeHost, nodePort, drainSeconds };
  const { drain, ...cluster } = await joinCluster({ ...node, ...own });
  process.on(DRAIN_SIGNAL, drain);
  return { ...cluster, stop: () => cluster.stop().finally(() => process.off(DRAIN_SIGNAL, drain)) };
}

export async function startSessions(options: StartSessionsOptions): Promise<RunningSessions> {
  const { settings, log, access, addressOf, isOriginAllowed } = options;
  const { resumeSeconds, resumeBytes, resumeBudget, maxPlayers, maxPerAddress } = settings;
  const game = await options.openGame();
  const heartbeat = new Heartbeat();
  const node: NodeOptions = {
    game,
    log,
    resumeSeconds,
    resumeBytes,
    resumeBudget,
    maxPlayers,
    maxPerAddress,
    latencyMs: () => heartbeat.latencyMs(),
  };
  const { switchboard, ...placement } = await place(node, options).catch(async (error: unknown) => {
    await Promise.all([heartbeat.closeAll(), game.stop()]);
    throw error;
  });
  const gateway = new Gateway({
    access,
    switchboard,
    log,
    serverVersion: VERSION,
    packages: () => game.describe().packages,
    heartbeat,
    maxPerAddress,
    addressOf,
    isOriginAllowed,
  });
  return {
    ...placement,
    handleUpgrade: (request, socket, head) => gateway.handleUpgrade(request, socket, head),
    async stop() {
      // In this order, so that players are warned before the gateway closes what is left.
      await Promise.all([placement.stop(), gateway.stop()]);
    },
  };
}
