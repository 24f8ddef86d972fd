import { IconButton, type Icon } from "@maid/shared/ui";
import { ChevronDown, ChevronUp, LocateFixed, Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  followPlayer,
  lookAt,
  useMapMemory,
  useMapStore,
  ZOOM,
  zoomBy,
  type Focus,
} from "../map-state";
import type { MapRoom } from "../model/room";

const CLUSTER = "bg-surface/90 absolute flex items-center rounded-md border";

function Control({
  icon,
  label,
  run,
}: {
  icon: Icon;
  label: string;
  run: (() => void) | undefined;
}): ReactNode {
  return <IconButton icon={icon} label={label} className="size-6!" busy={!run} onClick={run} />;
}

function nearest(rooms: readonly MapRoom[], { x, y }: Focus): MapRoom | undefined {
  const away = (room: MapRoom): number => Math.hypot(room.x - x, room.y - y);
  return rooms.reduce((best, room) => (best && away(best) <= away(room) ? best : room), rooms[0]);
}

function AreaChoice({ focus }: { focus: Focus }): ReactNode {
  const { t } = useTranslation("map");
  const { atlas, anchor } = useMapStore();
  const names = [...atlas.areas.keys()].sort((a, b) => a.localeCompare(b));
  if (names.length < 2) return null;
  const choose = (name: string): void => {
    const room = nearest(atlas.areas.get(name)?.rooms() ?? [], focus);
    if (name === anchor?.area) followPlayer();
    else if (room) lookAt(room);
  };
  return (
    <select
      aria-label={t("area")}
      className="bg-surface text-soft touch:h-11 touch:text-base absolute top-1.5 left-1.5 h-6.5 max-w-[55%] truncate rounded-md border px-1 text-xs"
      value={focus.area}
      onChange={(event) => choose(event.target.value)}
    >
      {names.map((name) => (
        <option key={name} value={name}>
          {name || t("unnamedArea")}
        </option>
      ))}
    </select>
  );
}

function LevelChoice({ focus }: { focus: Focus }): ReactNode {
  const { t } = useTranslation("map");
  const area = useMapStore().atlas.areas.get(focus.area);
  const levels = area?.levels() ?? [];
  if (!area || levels.length < 2) return null;
  const show = (level: number | undefined): (() => void) | undefined => {
    if (level === undefined) return undefined;
    return () =>
      lookAt(
        nearest(
          area.rooms().filter(({ z }) => z === level),
          focus,
        ) ?? focus,
      );
  };
  return (
    <div className={`${CLUSTER} bottom-1.5 left-1.5`}>
      <Control
        icon={ChevronDown}
        label={t("levelDown")}
        run={show(levels.findLast((z) => z < focus.z))}
      />
      <span className="text-soft px-0.5 text-xs tabular-nums">
        {t("level", { level: focus.z })}
      </span>
      <Control icon={ChevronUp} label={t("levelUp")} run={show(levels.find((z) => z > focus.z))} />
    </div>
  );
}

/** The controls that float over the drawing. */
export function ViewControls({ focus }: { focus: Focus }): ReactNode {
  const { t } = useTranslation("map");
  const following = useMapMemory((memory) => memory.focus === undefined);
  return (
    <>
      <AreaChoice focus={focus} />
      <LevelChoice focus={focus} />
      <div className={`${CLUSTER} right-1.5 bottom-1.5`}>
        <Control
          icon={LocateFixed}
          label={t("recentre")}
          run={following ? undefined : followPlayer}
        />
        <Control icon={Minus} label={t("zoomOut")} run={() => zoomBy(1 / ZOOM.step)} />
        <Control icon={Plus} label={t("zoomIn")} run={() => zoomBy(ZOOM.step)} />
      </div>
    </>
  );
}
