import { loadNamespaces } from "i18next";
import { create } from "zustand";
import { combine, type Teardown } from "../../lib/teardown";
import type { Feature, GameContext } from "../../registry/game-context";

const nameOf = (path: string): string => path.split("/").at(-2) ?? path;

const core = import.meta.glob<Feature>("/src/features/*/core.{ts,tsx}", { eager: true });
const laterNames = Object.keys(import.meta.glob("/src/features/*/index.{ts,tsx}")).map(nameOf);

interface LaterState {
  status: "loading" | "ready" | "failed";
  /** The code that draws panels. */
  views?: (typeof import("./later-features"))["panelViews"];
}

/** How all that is not needed for the first command stands. */
export const useLaterFeatures = create<LaterState>(() => ({ status: "loading" }));

/** A feature with both files has its texts fetched later, unless its core draws some. */
export function loadCoreTexts(): Promise<void> {
  const needed = Object.entries(core).filter(
    ([path, { drawsText }]) => drawsText ?? !laterNames.includes(nameOf(path)),
  );
  return loadNamespaces(["game", ...needed.map(([path]) => nameOf(path))]);
}

function activateAll(features: Feature[], context: GameContext): Teardown {
  const activate = (feature: Feature): Teardown[] => {
    try {
      return [feature.activate(context)];
    } catch (error) {
      console.error(error);
      return [];
    }
  };
  return combine(...features.flatMap(activate));
}

export function activateCoreFeatures(context: GameContext): Teardown {
  return activateAll(Object.values(core), context);
}

export function activateLaterFeatures(context: GameContext): Teardown {
  let left = false;
  let deactivate: Teardown | undefined;
  Promise.all([import("./later-features"), loadNamespaces(laterNames)]).then(
    ([{ laterFeatures, panelViews }]) => {
      if (left) return;
      deactivate = activateAll(laterFeatures, context);
      useLaterFeatures.setState({ status: "ready", views: panelViews });
    },
    () => useLaterFeatures.setState({ status: "failed" }),
  );
  return () => {
    left = true;
    deactivate?.();
    useLaterFeatures.setState({ status: "loading" });
  };
}
