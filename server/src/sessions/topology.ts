import { hostname } from "node:os";
import type { Game } from "../games/game";
import type { Switchboard } from "./attachment";
import type { SessionDirectory } from "./directory";
import type { Ledger, Limits } from "./ledger";
import { LocalLedger } from "./local-ledger";
import { NodeDirectory } from "./node-directory";
import { Registry, type RegistryOptions } from "./registry";

/** Where sessions live, as the rest of the server sees it: in this process alone, or in a cluster. */
export interface Topology {
  game: Game;
  switchboard: Switchboard;
  directory: SessionDirectory;
  /** Why a load balancer should send players to another node, if it should. */
  whyNotReady(): string | undefined;
  /** Warns this node's players, closes their sessions as restarting, and stops the game. */
  stop(): Promise<void>;
}

export interface NodeOptions extends Omit<RegistryOptions, "ledger">, Limits {
  latencyMs(): number | null;
}

export function openNode(
  node: string,
  ledger: Ledger,
  options: NodeOptions,
): { registry: Registry; directory: NodeDirectory } {
  const registry = new Registry({ ...options, ledger });
  const { latencyMs } = options;
  return { registry, directory: new NodeDirectory({ node, registry, ledger, latencyMs }) };
}

export function standAlone(options: NodeOptions): Topology {
  const { game } = options;
  const { registry, directory } = openNode(hostname(), new LocalLedger(options), options);
  return {
    game,
    switchboard: registry,
    directory,
    whyNotReady: () => undefined,
    stop() {
      registry.stop();
      return game.stop();
    },
  };
}
