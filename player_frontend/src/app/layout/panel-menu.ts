import type { MenuItem } from "@maid/shared/menu";
import { t } from "i18next";
import {
  ArrowDown,
  ArrowLeftRight,
  ArrowUp,
  FoldHorizontal,
  FoldVertical,
  RotateCcw,
  UnfoldHorizontal,
  UnfoldVertical,
} from "lucide-react";
import { panels as registry, type Panel } from "../../registry/panels";
import { announce } from "../../stores/announcements";
import { getSetting, setSetting } from "../../stores/settings-store";
import { otherSide, withPanelAt } from "./arrange";
import { layout, setShares, setWidth, type Side } from "./layout-state";
import { regionId } from "./panel-frame";

const HEIGHT_STEP = 1.4;
const WIDTH_STEP_PX = 40;

export function movePanel(id: string, side: Side, index: number): void {
  const name = registry
    .all()
    .find((panel) => panel.id === id)
    ?.title();
  if (name === undefined) return;
  setSetting(layout, withPanelAt(getSetting(layout), registry.all(), id, side, index));
  announce(t("game:layout.moved", { name, position: index + 1, side: t(`game:layout.${side}`) }));
  // In the other sidebar it is a new element, and focus would be lost with the old one.
  requestAnimationFrame(() => document.getElementById(regionId(id))?.focus());
}

export interface Place {
  /** Its `grow` is the share that the player gave it, and is absent while it is collapsed. */
  panel: Panel;
  side: Side;
  index: number;
  last: boolean;
}

/** All that dragging a heading or an edge can do. */
export function panelMenu({ panel: { id, grow }, side, index, last }: Place): MenuItem[] {
  const widen = (pixels: number): void => setWidth(side, getSetting(layout)[side].width + pixels);
  return [
    index > 0 && {
      label: t("game:layout.up"),
      icon: ArrowUp,
      run: () => movePanel(id, side, index - 1),
    },
    !last && {
      label: t("game:layout.down"),
      icon: ArrowDown,
      run: () => movePanel(id, side, index + 1),
    },
    {
      label: t(`game:layout.across.${side}`),
      icon: ArrowLeftRight,
      run: () => movePanel(id, otherSide(side), 0),
    },
    grow !== undefined && {
      label: t("game:layout.taller"),
      icon: UnfoldVertical,
      run: () => setShares({ [id]: grow * HEIGHT_STEP }),
    },
    grow !== undefined && {
      label: t("game:layout.shorter"),
      icon: FoldVertical,
      run: () => setShares({ [id]: grow / HEIGHT_STEP }),
    },
    { label: t("game:layout.wider"), icon: UnfoldHorizontal, run: () => widen(WIDTH_STEP_PX) },
    { label: t("game:layout.narrower"), icon: FoldHorizontal, run: () => widen(-WIDTH_STEP_PX) },
    {
      label: t("game:layout.reset"),
      icon: RotateCcw,
      run: () => setSetting(layout, layout.initial),
    },
  ].filter((item) => item !== false);
}
