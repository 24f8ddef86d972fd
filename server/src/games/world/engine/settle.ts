import { drawPanels } from "../view/panels";
import type { World } from "./state";

/** Runs one step of the game, then sends the panels that it changed. A bug stops only that step. */
export function settle(world: World, step: () => void): void {
  try {
    step();
  } catch (error) {
    world.onError(error);
  }
  for (const actor of world.stale) {
    world.stale.delete(actor);
    try {
      drawPanels(actor);
    } catch (error) {
      world.onError(error);
    }
  }
}
