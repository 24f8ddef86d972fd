import { Menu, type MenuItem } from "@maid/shared/menu";
import { IconButton } from "@maid/shared/ui";
import clsx from "clsx";
import { t } from "i18next";
import {
  ArrowDown,
  ArrowLeftRight,
  ArrowUp,
  ChevronDown,
  GripHorizontal,
  RotateCcw,
} from "lucide-react";
import { useState, type DragEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { panels as registry, type Panel } from "../../registry/panels";
import { announce } from "../../stores/announcements";
import { getSetting, setSetting, useSetting } from "../../stores/settings-store";
import { otherSide, withPanelAt } from "./arrange";
import { layout, setCollapsed, type Side } from "./layout-state";
import { PanelBadge, PanelBody, PanelRegion, regionId } from "./panel-frame";

const DRAG_TYPE = "application/x-maid-panel";

function move(id: string, side: Side, index: number): void {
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

interface Place {
  panel: Panel;
  side: Side;
  index: number;
  last: boolean;
}

function movesFor({ panel: { id }, side, index, last }: Place): MenuItem[] {
  return [
    index > 0 && {
      label: t("game:layout.up"),
      icon: ArrowUp,
      run: () => move(id, side, index - 1),
    },
    !last && {
      label: t("game:layout.down"),
      icon: ArrowDown,
      run: () => move(id, side, index + 1),
    },
    {
      label: t(`game:layout.across.${side}`),
      icon: ArrowLeftRight,
      run: () => move(id, otherSide(side), 0),
    },
    {
      label: t("game:layout.reset"),
      icon: RotateCcw,
      run: () => setSetting(layout, layout.initial),
    },
  ].filter((item) => item !== false);
}

function StackedPanel(place: Place): ReactNode {
  const { t } = useTranslation("game");
  const { panel, side, index } = place;
  const collapsed = useSetting(layout).collapsed[panel.id] ?? panel.startsCollapsed ?? false;
  const [dropping, setDropping] = useState(false);
  const grows = !collapsed && panel.grow !== undefined;

  const dragOver = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes(DRAG_TYPE)) return;
    event.preventDefault();
    setDropping(true);
  };
  const drop = (event: DragEvent): void => {
    setDropping(false);
    move(event.dataTransfer.getData(DRAG_TYPE), side, index);
  };

  return (
    <PanelRegion
      panel={panel}
      style={
        grows ? { flex: `${panel.grow} 1 0`, minHeight: panel.minHeight ?? 160 } : { flex: "none" }
      }
      className={clsx("not-last:border-b", dropping && "outline-accent outline-2")}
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
        <Menu items={movesFor(place)}>
          <IconButton
            icon={GripHorizontal}
            label={t("layout.arrange", { name: panel.title() })}
            className="text-muted"
          />
        </Menu>
      </div>
      {!collapsed && <PanelBody panel={panel} />}
    </PanelRegion>
  );
}

/** A desktop sidebar's panels, which collapse, and move by dragging their headings or from a menu. */
export function PanelColumn({ side, panels }: { side: Side; panels: readonly Panel[] }): ReactNode {
  return (
    <div className="relative flex min-h-0 flex-1 flex-col overflow-y-auto">
      {panels.map((panel, index) => (
        <StackedPanel
          key={panel.id}
          panel={panel}
          side={side}
          index={index}
          last={index === panels.length - 1}
        />
      ))}
    </div>
  );
}
