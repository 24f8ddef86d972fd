import { IconButton } from "@maid/shared/ui";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useMapMemory } from "../map-state";
import { ElsewhereMark, FogMark, PlayerMark, RoomMark, StrokeMark } from "./marks";
import type { Scene, Stroke } from "./scene";
import { arrowhead, line, stairMark } from "./shapes";

const PASSAGE = line([-15, 0], [15, 0]);
const BAR = line([0, -6], [0, 6]);

function onPassage(kind: Stroke, path: string): ReactNode {
  return (
    <>
      <StrokeMark kind="passage" path={PASSAGE} />
      <StrokeMark kind={kind} path={path} />
    </>
  );
}

const SYMBOLS: Record<string, ReactNode> = {
  you: <PlayerMark x={0} y={0} />,
  fog: <FogMark x={0} y={0} />,
  door: onPassage("door", BAR),
  locked: onPassage("locked", BAR),
  oneWay: onPassage("arrow", arrowhead([-15, 0], [28, 0])),
  unusual: <StrokeMark kind="unusual" path={PASSAGE} />,
  stairs: <StrokeMark kind="stair" path={stairMark([-15, 2], 1) + stairMark([-15, -2], -1)} />,
  elsewhere: <ElsewhereMark x={0} y={0} />,
};

function Entry({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <li className="flex min-w-0 items-center gap-1.5">
      <svg aria-hidden viewBox="-15 -15 30 30" className="pointer-events-none size-5 shrink-0">
        {children}
      </svg>
      <span className="min-w-0 wrap-anywhere first-letter:uppercase">{label}</span>
    </li>
  );
}

/** The symbols, and the terrains nearby under the game's own names for them. */
export function Legend({ scene }: { scene: Scene }): ReactNode {
  const { t } = useTranslation("map");
  const rooms = [...scene.spots.values()].flatMap((spot) =>
    spot.kind === "room" ? spot.room : [],
  );
  const terrains = [...new Set(rooms.map(({ environment }) => environment))].filter(Boolean).sort();
  return (
    <div
      role="group"
      aria-label={t("legend.title")}
      className="bg-surface absolute inset-x-0 bottom-0 z-10 flex max-h-full items-start overflow-y-auto border-t py-1 pr-1 pl-3"
    >
      <ul className="text-soft grid flex-1 grid-cols-2 gap-x-2 py-1 text-xs">
        {Object.entries(SYMBOLS).map(([name, symbol]) => (
          <Entry key={name} label={t(`legend.${name}`)}>
            {symbol}
          </Entry>
        ))}
        {terrains.map((terrain) => (
          <Entry key={`terrain:${terrain}`} label={terrain}>
            <RoomMark x={0} y={0} environment={terrain} />
          </Entry>
        ))}
      </ul>
      <IconButton
        icon={X}
        label={t("legend.hide")}
        onClick={() => useMapMemory.setState({ legend: false })}
      />
    </div>
  );
}
