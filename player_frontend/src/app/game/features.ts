import { loadNamespaces } from "i18next";
import { create } from "zustand";
import { combine, type Teardown } from "../../lib/teardown";
import type { Feature, GameContext } from "../../registry/game-context";

const core = import.meta.glob<Feature>("/src/features/*/core.{ts,tsx}", { eager: true });
const later = import.meta.glob<Feature>("/src/features/*/index.{ts,tsx}");

const nameOf = (path: string): string => path.split("/").at(-2) ?? path;

/** How the features that are not needed for the first command stand. */
export const useLaterFeatures = create<"loading" | "ready" | "incomplete">(() => "loading");

/** A feature with both files has its texts fetched later, unless its core draws some. */
export function loadCoreTexts(): Promise<void> {
  const deferred = new Set(Object.keys(later).map(nameOf));
  const needed = Object.entries(core).filter(([path, { drawsText }]) => drawsText ?? !deferred.has(nameOf(path)));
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

/** They are activated together, so that the page takes its shape once. */
export function activateLaterFeatures(context: GameContext, alongside: Promise<unknown>): Teardown {
  let left = false;
  let deactivate: Teardown | undefined;
  const loads = Object.entries(later).map(async ([path, load]) => {
    const [feature] = await Promise.all([load(), loadNamespaces(nameOf(path)), alongside]);
    return feature;
  });
  void Promise.allSettled(loads).then((results) => {
    if (left) return;
    const loaded = results.flatMap((result) =>
      result.status === "fulfilled" ? [result.value] : [],
    );
    deactivate = activateAll(loaded, context);
    useLaterFeatures.setState(loaded.length === results.length ? "ready" : "incomplete");
  });
  return () => {
    left = true;
    deactivate?.();
    useLaterFeatures.setState("loading");
  };
}
