import type { Panel } from "../../registry/panels";
import type { Layout, Side } from "./layout-state";

type Placeable = Pick<Panel, "id" | "side">;

export const otherSide = (side: Side): Side => (side === "left" ? "right" : "left");

/** One sidebar's panels: those that the player placed, then those that belong there by default. */
export function panelsOn<Entry extends Placeable>(
  side: Side,
  all: readonly Entry[],
  layout: Layout,
): Entry[] {
  const placed = new Set([...layout.left.panels, ...layout.right.panels]);
  return [
    ...layout[side].panels.flatMap((id) => all.filter((panel) => panel.id === id)),
    ...all.filter((panel) => panel.side === side && !placed.has(panel.id)),
  ];
}

/** The layout with one panel at a new place. A panel that is hidden for now keeps its side. */
export function withPanelAt(
  layout: Layout,
  all: readonly Placeable[],
  id: string,
  side: Side,
  index: number,
): Layout {
  const others = (of: Side): string[] => {
    const shown = panelsOn(of, all, layout).map((panel) => panel.id);
    return [...new Set([...shown, ...layout[of].panels])].filter((other) => other !== id);
  };
  const other = otherSide(side);
  return {
    ...layout,
    [other]: { ...layout[other], panels: others(other) },
    [side]: { ...layout[side], shown: true, panels: others(side).toSpliced(index, 0, id) },
  };
}
