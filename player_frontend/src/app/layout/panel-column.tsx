import { Menu } from "@maid/shared/menu";
import { IconButton } from "@maid/shared/ui";
import clsx from "clsx";
import { ChevronDown, GripHorizontal } from "lucide-react";
import { useState, type DragEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Panel } from "../../registry/panels";
import { useSetting } from "../../stores/settings-store";
import { layout, setCollapsed, type Shares, type Side } from "./layout-state";
import { PanelBadge, PanelBody, PanelRegion } from "./panel-frame";
import { movePanel, panelMenu, type Place } from "./panel-menu";
import { HeightHandle } from "./resize-handles";

const DRAG_TYPE = "application/x-maid-panel";

interface StackedPanelProps extends Place {
  collapsed: boolean;
  /** The handle along its foot. */
  children: ReactNode;
}

function StackedPanel({ collapsed, children, ...place }: StackedPanelProps): ReactNode {
  const { t } = useTranslation("game");
  const { panel, side, index } = place;
  const [dropping, setDropping] = useState(false);
  const { grow, minHeight = 160 } = panel;

  const dragOver = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes(DRAG_TYPE)) return;
    event.preventDefault();
    setDropping(true);
  };
  const drop = (event: DragEvent): void => {
    setDropping(false);
    movePanel(event.dataTransfer.getData(DRAG_TYPE), side, index);
  };

  return (
    <PanelRegion
      panel={panel}
      // Shares that add up to less than 1 would leave room unfilled.
      style={grow === undefined ? { flex: "none" } : { flex: `${grow * 100} 1 0`, minHeight }}
      className={clsx("relative not-last:border-b", dropping && "outline-accent outline-2")}
      onDragOver={dragOver}
      onDragLeave={() => setDropping(false)}
      onDrop={drop}
    >
      <div
        draggable
        onDragStart={(event) => event.dataTransfer.setData(DRAG_TYPE, panel.id)}
        className="group flex shrink-0 items-center pr-1"
      >
        <h2 className="min-w-0 flex-1">
          <button
            type="button"
            aria-expanded={!collapsed}
            onClick={() => setCollapsed(panel.id, !collapsed)}
            className="eyebrow hover:text-ink touch:min-h-11 flex min-h-8 w-full items-center gap-2 px-3 -outline-offset-2"
          >
            <panel.icon aria-hidden className="size-3.5" />
            <span className="truncate">{panel.title()}</span>
            {collapsed && <PanelBadge id={panel.id} />}
            <ChevronDown
              aria-hidden
              className={clsx("size-3.5 transition-transform", collapsed && "-rotate-90")}
            />
          </button>
        </h2>
        <Menu items={panelMenu(place)}>
          <IconButton
            icon={GripHorizontal}
            label={t("layout.arrange", { name: panel.title() })}
            className="text-muted"
          />
        </Menu>
      </div>
      {!collapsed && <PanelBody Content={panel.Content} />}
      {children}
    </PanelRegion>
  );
}

/** A desktop sidebar's panels, which collapse, and move and resize by dragging or from a menu. */
export function PanelColumn({ side, panels }: { side: Side; panels: readonly Panel[] }): ReactNode {
  const current = useSetting(layout);
  const [dragged, setDragged] = useState<Shares>();
  const shares = { ...current.shares, ...dragged };
  const isCollapsed = (panel: Panel): boolean =>
    current.collapsed[panel.id] ?? panel.startsCollapsed ?? false;
  const sized = panels.map((panel) => ({
    ...panel,
    grow: isCollapsed(panel) ? undefined : (shares[panel.id] ?? panel.grow),
  }));

  return (
    <div className="relative flex min-h-0 flex-1 flex-col overflow-y-auto">
      {sized.map((panel, index) => {
        const below = sized.slice(index + 1).find(({ grow }) => grow !== undefined);
        return (
          <StackedPanel
            key={panel.id}
            panel={panel}
            side={side}
            index={index}
            last={index === panels.length - 1}
            collapsed={isCollapsed(panel)}
          >
            {panel.grow !== undefined && below && (
              <HeightHandle above={panel} below={below} onDrag={setDragged} />
            )}
          </StackedPanel>
        );
      })}
    </div>
  );
}
