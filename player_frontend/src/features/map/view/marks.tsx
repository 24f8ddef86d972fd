import clsx from "clsx";
import { memo, type ReactNode } from "react";
import type { Stroke } from "./scene";
import { ROOM } from "./shapes";
import { terrainColour } from "./terrain";

const STROKES: Record<Stroke, string> = {
  faint: "stroke-edge fill-none stroke-1 [stroke-dasharray:2_2]",
  unusual: "stroke-edge fill-none stroke-[1.5] [stroke-dasharray:5_3]",
  passage: "stroke-edge fill-none stroke-2",
  arrow: "fill-soft",
  stair: "fill-ink",
  door: "stroke-warning stroke-3 [stroke-linecap:round]",
  locked: "stroke-danger stroke-5",
};

/** In the order that they are painted. */
export const STROKE_KINDS = Object.keys(STROKES) as Stroke[];

export function StrokeMark({ kind, path }: { kind: Stroke; path: string | undefined }): ReactNode {
  return path ? <path d={path} className={STROKES[kind]} /> : null;
}

interface MarkProps {
  x: number;
  y: number;
  title?: string;
}

const HOVER = "cursor-pointer hover:stroke-ink hover:stroke-2";

function square(
  x: number,
  y: number,
  size: number,
): Record<"x" | "y" | "width" | "height" | "rx", number> {
  return { x: x - size / 2, y: y - size / 2, width: size, height: size, rx: size / 4 };
}

export const RoomMark = memo(function RoomMark(
  props: MarkProps & { environment: string; onRoute?: boolean },
): ReactNode {
  const { x, y, title, environment, onRoute } = props;
  return (
    <rect
      {...square(x, y, ROOM)}
      style={{ color: terrainColour(environment) }}
      className={clsx(
        HOVER,
        "fill-[color-mix(in_oklab,currentColor_42%,var(--color-page))]",
        onRoute ? "stroke-accent stroke-3" : "stroke-current stroke-[1.25]",
      )}
    >
      {title && <title>{title}</title>}
    </rect>
  );
});

export function FogMark({ x, y, title }: MarkProps): ReactNode {
  return (
    <rect
      {...square(x, y, ROOM - 4)}
      className={clsx(HOVER, "fill-page stroke-edge [stroke-dasharray:3_2]")}
    >
      {title && <title>{title}</title>}
    </rect>
  );
}

export function ElsewhereMark({ x, y, title }: MarkProps): ReactNode {
  return (
    <path
      d={`M${x} ${y - 9}l9 9-9 9-9-9Z`}
      className={clsx(HOVER, "fill-page stroke-accent stroke-[1.5]")}
    >
      {title && <title>{title}</title>}
    </path>
  );
}

/** It pulses for a few seconds in each room: for ever would keep a phone repainting all night. */
export function PlayerMark({ x, y }: MarkProps): ReactNode {
  return (
    <g key={`${x},${y}`} className="pointer-events-none">
      <rect
        {...square(x, y, ROOM + 7)}
        className="stroke-accent animate-pulse [animation-iteration-count:3]! fill-none stroke-2"
      />
      <circle cx={x} cy={y} r={5} className="fill-accent stroke-page stroke-[1.5]" />
    </g>
  );
}
