import { useViewport } from "../../lib/viewport";
import { useGameContext } from "../../registry/game-context";
import { panels, type Panel } from "../../registry/panels";
import { useSetting } from "../../stores/settings-store";
import { useLaterFeatures } from "../game/features";
import { panelsOn } from "./arrange";
import { layout, type Side } from "./layout-state";

interface SidebarState {
  panels: readonly Panel[];
  /** It has panels, or is about to. */
  occupied: boolean;
  shown: boolean;
  width: number;
}

/** A tablet has only the right sidebar, which holds every panel. */
export function useSidebar(side: Side): SidebarState {
  const all = panels.useAll();
  const current = useSetting(layout);
  const tablet = useViewport() === "tablet";
  const loading = useLaterFeatures().status === "loading";
  const { game } = useGameContext();
  const own = tablet ? all : panelsOn(side, all, current);
  // The built-in world always fills both, so their room is kept and the text does not jump.
  const occupied = own.length > 0 || (loading && game.kind === "world");
  return { ...current[side], panels: own, occupied };
}
