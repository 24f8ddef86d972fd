import { loadNamespaces } from "i18next";
import type { GameContext } from "../../registry/game-context";
import type { Engine } from "./engine/engine";

/** Longer than this, and the player is better off playing without their rules for a while. */
const PATIENCE_MS = 5000;

const loaders = new WeakMap<GameContext["bus"], EngineLoader>();

/** Fetches the engine when it is first wanted. Play goes on if it never comes. */
export class EngineLoader {
  engine: Engine | undefined;
  private settled: Promise<unknown> | undefined;
  private closed = false;

  private constructor(private readonly context: GameContext) {}

  static of(context: GameContext): EngineLoader {
    const loader = loaders.get(context.bus) ?? new EngineLoader(context);
    loaders.set(context.bus, loader);
    return loader;
  }

  /** Settles when the engine runs, has failed to load, or is too long in coming. */
  ready(): Promise<unknown> {
    return (this.settled ??= Promise.race([
      this.load().catch(console.warn),
      new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
    ]));
  }

  close(): void {
    this.closed = true;
    this.engine?.close();
    loaders.delete(this.context.bus);
  }

  private async load(): Promise<void> {
    const [{ Engine }] = await Promise.all([
      import("./engine/engine"),
      loadNamespaces("automation"),
    ]);
    if (!this.closed) this.engine = new Engine(this.context);
  }
}
