import clsx from "clsx";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useViewport } from "../../lib/viewport";
import { useLaterFeatures } from "../game/features";
import type { Side } from "./layout-state";
import { Slot } from "./slot";
import { useSidebar } from "./use-sidebar";

const COLUMN = "bg-surface flex max-w-[45%] shrink-0 flex-col lg:max-w-[33%]";

export function Sidebar({ side }: { side: Side }): ReactNode {
  const { t } = useTranslation("game");
  const { panels, occupied, shown, width } = useSidebar(side);
  const { views } = useLaterFeatures();
  const desktop = useViewport() === "desktop";
  const [dragged, setDragged] = useState<number>();
  if (!occupied || !shown) return null;

  return (
    <aside
      aria-label={t(`layout.${side}`)}
      style={{ width: dragged ?? width }}
      className={clsx(COLUMN, "relative", side === "left" ? "order-first border-r" : "border-l")}
    >
      {views && !desktop && <views.TabletPanels panels={panels} />}
      {views && desktop && <views.PanelColumn side={side} panels={panels} />}
      {views && desktop && (
        <views.WidthHandle side={side} width={dragged ?? width} onDrag={setDragged} />
      )}
    </aside>
  );
}

/** It lies over the right sidebar or, with none, takes its place: it never covers the terminal. */
export function SideSheet(): ReactNode {
  const { occupied, shown, width } = useSidebar("right");
  const desktop = useViewport() === "desktop";
  const over = occupied && shown;
  return (
    <div
      style={{ width }}
      className={clsx(
        COLUMN,
        "z-20 border-l empty:hidden",
        over && "absolute right-0 bottom-0 shadow-2xl",
        over && (desktop ? "h-[62%] border-t" : "h-full"),
      )}
    >
      <Slot name="sheet" />
    </div>
  );
}
