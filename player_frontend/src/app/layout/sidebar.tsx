import clsx from "clsx";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useViewport } from "../../lib/viewport";
import { useLaterFeatures } from "../game/features";
import type { Side } from "./layout-state";
import { Slot } from "./slot";
import { useSidebar } from "./use-sidebar";

export function Sidebar({ side }: { side: Side }): ReactNode {
  const { t } = useTranslation("game");
  const { panels, occupied, shown, width } = useSidebar(side);
  const { views } = useLaterFeatures();
  const desktop = useViewport() === "desktop";
  const [dragged, setDragged] = useState<number>();
  const open = occupied && shown;
  const size = { width: dragged ?? width };

  return (
    <>
      {open && (
        <aside
          aria-label={t(`layout.${side}`)}
          style={size}
          className={clsx(
            "bg-surface relative flex max-w-[45%] shrink-0 flex-col lg:max-w-[33%]",
            side === "left" ? "order-first border-r" : "border-l",
          )}
        >
          {views && !desktop && <views.TabletPanels panels={panels} />}
          {views && desktop && <views.PanelColumn side={side} panels={panels} />}
          {views && desktop && (
            <views.ResizeHandle side={side} width={size.width} onDrag={setDragged} />
          )}
        </aside>
      )}
      {side === "right" && (
        // It lies over the sidebar or, with none, takes its place: it never covers the terminal.
        <div
          style={size}
          className={clsx(
            "bg-surface z-20 flex max-w-[45%] shrink-0 flex-col border-l empty:hidden lg:max-w-[33%]",
            open && "absolute right-0 bottom-0 shadow-2xl",
            open && (desktop ? "h-[62%] border-t" : "h-full"),
          )}
        >
          <Slot name="sheet" />
        </div>
      )}
    </>
  );
}
