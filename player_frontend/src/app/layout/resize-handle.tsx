import clsx from "clsx";
import { useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { changeSidebar, layout, SIDEBAR_WIDTH, type Side } from "./layout-state";

const KEY_STEP_PX = 20;
const { least, most } = SIDEBAR_WIDTH;
const clamp = (width: number): number => Math.round(Math.min(most, Math.max(least, width)));

interface ResizeHandleProps {
  side: Side;
  width: number;
  /** The width while it is being dragged. It is saved only at the end. */
  onDrag: (width: number | undefined) => void;
}

export function ResizeHandle({ side, width, onDrag }: ResizeHandleProps): ReactNode {
  const { t } = useTranslation("game");
  const start = useRef<{ x: number; width: number }>(undefined);
  const outwards = side === "left" ? 1 : -1;
  const save = (next: number): void => changeSidebar(side, { width: clamp(next) });

  const press = (event: PointerEvent): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    start.current = { x: event.clientX, width };
  };
  const drag = (event: PointerEvent): void => {
    if (start.current)
      onDrag(clamp(start.current.width + (event.clientX - start.current.x) * outwards));
  };
  const release = (): void => {
    start.current = undefined;
    save(width);
    onDrag(undefined);
  };
  const step = (event: KeyboardEvent): void => {
    const rightwards = KEY_STEP_PX * outwards;
    const next = {
      ArrowLeft: width - rightwards,
      ArrowRight: width + rightwards,
      Home: least,
      End: most,
    }[event.key];
    if (next !== undefined) save(next);
  };

  /* eslint-disable jsx-a11y/no-noninteractive-element-interactions, jsx-a11y/no-noninteractive-tabindex -- a separator with a value is a control */
  return (
    <div
      role="separator"
      tabIndex={0}
      aria-orientation="vertical"
      aria-label={t(`layout.resize.${side}`)}
      aria-valuenow={width}
      aria-valuemin={least}
      aria-valuemax={most}
      onPointerDown={press}
      onPointerMove={drag}
      onLostPointerCapture={release}
      onDoubleClick={() => save(layout.initial[side].width)}
      onKeyDown={step}
      className={clsx(
        "hover:bg-accent absolute inset-y-0 z-10 w-1.5 cursor-col-resize touch-none transition-colors select-none",
        side === "left" ? "-right-1" : "-left-1",
      )}
    />
  );
  /* eslint-enable jsx-a11y/no-noninteractive-element-interactions, jsx-a11y/no-noninteractive-tabindex */
}
