import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import type { Redis } from "ioredis";
import type { Logger } from "pino";
import { RateLimiterRedis } from "rate-limiter-flexible";
import { OperatorError } from "../operator-error";
import { FAREWELLS } from "../sessions/farewell";
import type { Registry } from "../sessions/registry";
import { openNode, type NodeOptions, type Topology } from "../sessions/topology";
import { ClusterDirectory } from "./cluster-directory";
import { ClusterSwitchboard } from "./cluster-switchboard";
import { Drain } from "./drain";
import { Membership, type NodeInfo } from "./membership";
import { connectRedis } from "./redis";
import { RedisLedger } from "./redis-ledger";
import { RelayServer } from "./relay-server";
import { Relays } from "./relays";
import { scriptsOn } from "./scripts";
import { Seal } from "./seal";
import { shareWorld } from "./shared-world";

export interface ClusterOptions extends NodeOptions {
  redis: string;
  /** The same on every node. */
  key: Uint8Array;
  nodeName?: string;
  nodeHost?: string;
  nodePort: number;
  drainSeconds: number;
}

export interface ClusterTopology extends Topology {
  createLimiter(options: { keyPrefix: string; points: number; duration: number }): RateLimiterRedis;
  drain(): void;
}

/** Makes this process one node of several. */
export async function joinCluster(options: ClusterOptions): Promise<ClusterTopology> {
  const { game, log, drainSeconds } = options;
  const publisher = await connectRedis(options.redis);
  const subscriber = await connectRedis(options.redis).catch((error: unknown) => {
    publisher.disconnect();
    throw error;
  });
  const seal = new Seal(options.key);
  const self = describeSelf(options, seal);
  const membership = new Membership(self, scriptsOn(publisher, self.id), log);
  const ledger = new RedisLedger(membership, { ...options, needsHome: Boolean(game.hosted) });
  const { registry, directory: local } = openNode(self.name, ledger, options);
  const drain = new Drain({ registry, membership, game, drainSeconds, log });
  const relays = new Relays(seal, log);
  const switchboard = new ClusterSwitchboard({ registry, ledger, membership, relays, drain });
  const relayServer = new RelayServer((...given) => switchboard.attachHere(...given), seal, log);
  const bus = { node: self.id, publisher, subscriber, seal, log };
  const directory = new ClusterDirectory({ ...bus, local, ledger, membership, drain });
  membership.on("departed", (node) => relays.doubt(node));
  yieldToLaterEpochs(membership, registry, log);
  const stopWatching = watchConnections(membership, publisher, subscriber);

  async function leave(): Promise<void> {
    stopWatching();
    await Promise.all([relayServer.stop(), membership.leave()]);
    publisher.disconnect();
    subscriber.disconnect();
  }

  try {
    // The address that reaches Redis is on the network that the nodes share.
    const host = options.nodeHost ?? publisher.stream.localAddress ?? "127.0.0.1";
    self.url = await relayServer.listen(host, options.nodePort);
    await membership.join();
    refuseStrangers(membership);
    await directory.listen();
    log.info(`Joined the cluster as ${self.name}. Other nodes relay to ${self.url}.`);
    return {
      game: await shareWorld(game, membership, bus),
      switchboard,
      directory,
      createLimiter: ({ keyPrefix, ...limits }) =>
        new RateLimiterRedis({
          ...limits,
          keyPrefix: `maid:limit:${keyPrefix}`,
          storeClient: publisher,
        }),
      drain: () => drain.begin(),
      // Redis's absence is left out: it would take every node from the balancer at once.
      whyNotReady: () => (self.draining ? "This node is draining." : undefined),
      async stop() {
        drain.abandon();
        registry.stop();
        // The world is saved before its lease goes, so that the next home loads the latest.
        await game.stop().finally(leave);
      },
    };
  } catch (error) {
    await leave();
    throw error;
  }
}

function describeSelf({ nodeName, game }: ClusterOptions, seal: Seal): NodeInfo {
  const id = randomUUID();
  const name = nodeName ?? `${hostname()}-${id.slice(0, 4)}`;
  return { id, name, url: "", draining: false, install: `${game.kind} ${seal.fingerprint}` };
}

function refuseStrangers({ self, others }: Membership): void {
  const stranger = others.find((node) => node.install !== self.install);
  if (!stranger) return;
  throw new OperatorError(
    `Node ${stranger.name} uses this Redis with another database or game: give every node the same --database and --game, or give this install a Redis database of its own.`,
  );
}

function yieldToLaterEpochs(membership: Membership, registry: Registry, log: Logger): void {
  membership.on("lostCharacters", (characterIds) => {
    log.warn({ characterIds }, "Ended sessions that began again elsewhere during an outage");
    for (const id of characterIds) registry.live.get(id)?.discard(FAREWELLS.openedElsewhere);
  });
  membership.on("lostWorld", () => {
    log.warn("Another node became the world's home during an outage, so players move there.");
    registry.closeAll();
  });
}

/** Returns the function that stops watching. */
function watchConnections(membership: Membership, publisher: Redis, subscriber: Redis): () => void {
  // Redis may come back empty, or from an old snapshot, between two renewals.
  const onClose = (): void => membership.lostTouch(new Error("the connection closed"));
  publisher.on("close", onClose);
  // A subscriber only listens, and would never notice a connection that has gone silent.
  membership.on("inTouch", () => void subscriber.ping().catch(() => {}));
  return () => void publisher.off("close", onClose);
}
