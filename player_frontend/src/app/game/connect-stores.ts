import type { MessageBus } from "../../connection/message-bus";
import { combine, type Teardown } from "../../lib/teardown";
import type { GameContext } from "../../registry/game-context";

type ConnectStore = (bus: MessageBus, context: GameContext) => Teardown;

const modules = import.meta.glob<Record<string, ConnectStore>>("/src/stores/*-store.ts", {
  eager: true,
});

/** Calls each `connectXStore` that a store exports, so that a new store needs no entry in a list. */
export function connectStores(context: GameContext): Teardown {
  const connectors = Object.values(modules)
    .flatMap((module) => Object.entries(module))
    .filter(([name]) => /^connect\w+Store$/.test(name));
  return combine(...connectors.map(([, connect]) => connect(context.bus, context)));
}
