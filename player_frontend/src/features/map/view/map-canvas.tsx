import clsx from "clsx";
import { memo, useEffect, useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { withoutFling } from "../../../lib/without-fling";
import { useMapMemory, useMapStore, type Focus } from "../map-state";
import { cellKey } from "../model/cell";
import { walkRequests } from "../walking";
import { Legend } from "./legend";
import { ElsewhereMark, FogMark, PlayerMark, RoomMark, STROKE_KINDS, StrokeMark } from "./marks";
import { buildScene, type Scene } from "./scene";
import { CELL, centreOf } from "./shapes";
import { useGestures } from "./use-gestures";

/** The scene is built for a block of cells this wide, so that most of a drag only slides it. */
const BLOCK = 4;

function useSize(element: HTMLElement | null): { width: number; height: number } {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useEffect(() => {
    if (!element) return;
    const observer = new ResizeObserver(() =>
      setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

const Drawing = memo(function Drawing({ scene }: { scene: Scene }): ReactNode {
  const { t } = useTranslation("map");
  const remaining = useMapStore((state) => state.walk?.remaining);
  const route = new Set(remaining?.map(({ target }) => target));
  return (
    <>
      {STROKE_KINDS.map((kind) => (
        <StrokeMark key={kind} kind={kind} path={scene.strokes.get(kind)} />
      ))}
      {[...scene.spots].map(([key, spot]) => {
        const [x, y] = centreOf(spot.cell);
        if (spot.kind === "fog") return <FogMark key={key} x={x} y={y} title={t("legend.fog")} />;
        const { id, name, area, environment } = spot.room;
        if (spot.kind === "elsewhere")
          return <ElsewhereMark key={key} x={x} y={y} title={`${name}\n${area}`} />;
        return (
          <RoomMark
            key={key}
            x={x}
            y={y}
            title={name}
            environment={environment}
            onRoute={route.has(id)}
          />
        );
      })}
    </>
  );
});

export function MapCanvas({ focus }: { focus: Focus }): ReactNode {
  const { t } = useTranslation("map");
  const { atlas, revision, anchor, located } = useMapStore();
  const { zoom, legend } = useMapMemory();
  const [element, setElement] = useState<HTMLElement | null>(null);
  const { width, height } = useSize(element);
  useEffect(() => withoutFling(element), [element]);
  const scale = CELL * zoom;

  const { area, z } = focus;
  const snap = (cells: number): number => Math.round(cells / BLOCK) * BLOCK;
  const reach = (pixels: number): number => Math.ceil(pixels / 2 / scale) + BLOCK;
  const [x, y, columns, rows] = [snap(focus.x), snap(focus.y), reach(width), reach(height)];
  const scene = useMemo(
    () => buildScene(atlas, { area, x, y, z, columns, rows }),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the revision stands for the atlas's contents
    [atlas, revision, area, x, y, z, columns, rows],
  );

  const dragging = useGestures(element, ([right, down]) => {
    const cell = {
      x: Math.round(focus.x + right / scale),
      y: Math.round(focus.y - down / scale),
      z,
    };
    const spot = scene.spots.get(cellKey(cell));
    if (spot) walkRequests.emit(spot.destination);
  });

  const player = located && anchor?.area === area && anchor.z === z ? centreOf(anchor) : undefined;
  return (
    <>
      <div
        ref={setElement}
        role="group"
        aria-label={t("canvas")}
        tabIndex={0}
        data-no-swipe
        className={clsx(
          "bg-page absolute inset-0 touch-none -outline-offset-2 select-none forced-color-adjust-none",
          dragging ? "cursor-grabbing" : "cursor-grab",
        )}
      >
        <svg role="img" aria-label={t("picture", { name: anchor?.name })} className="size-full">
          <svg x="50%" y="50%" className="overflow-visible">
            <g
              key={`${area}:${z}`}
              className={clsx(!dragging && "transition-transform duration-200 ease-out")}
              style={{
                transform: `scale(${zoom}) translate(${-focus.x * CELL}px, ${focus.y * CELL}px)`,
              }}
            >
              <Drawing scene={scene} />
              {player && <PlayerMark x={player[0]} y={player[1]} />}
            </g>
          </svg>
        </svg>
      </div>
      {legend && <Legend scene={scene} />}
    </>
  );
}
