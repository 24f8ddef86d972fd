import clsx from "clsx";
import { useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from "react";
import { withoutFling } from "../../lib/without-fling";

const KEY_STEP_PX = 20;

interface DividerProps {
  label: string;
  /** The edge of its positioned parent that it lies along. Dragging outwards raises the value. */
  edge: "left" | "right" | "bottom";
  value: number;
  range: { least: number; most: number };
  /** How much one pixel is worth, when the value is not in pixels. */
  perPixel?: () => number;
  /** The value while it is being dragged. It is saved only at the end. */
  onDrag: (value: number | undefined) => void;
  onSave: (value: number) => void;
  onReset: () => void;
}

const EDGES = {
  left: "inset-y-0 -left-1 w-1.5 cursor-col-resize",
  right: "inset-y-0 -right-1 w-1.5 cursor-col-resize",
  bottom: "inset-x-0 -bottom-1 h-1.5 cursor-row-resize",
};

/** An edge that a pointer drags and the arrow keys move. */
export function Divider(props: DividerProps): ReactNode {
  const { label, edge, value, range, perPixel = () => 1, onDrag, onSave, onReset } = props;
  const start = useRef<{ at: number; value: number }>(undefined);
  const upright = edge !== "bottom";
  const placeOf = (event: PointerEvent): number => (upright ? event.clientX : event.clientY);
  const moved = (from: number, pixels: number): number => {
    const next = from + pixels * perPixel() * (edge === "left" ? -1 : 1);
    return Math.min(range.most, Math.max(range.least, next));
  };

  const press = (event: PointerEvent): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    start.current = { at: placeOf(event), value };
  };
  const drag = (event: PointerEvent): void => {
    if (start.current) onDrag(moved(start.current.value, placeOf(event) - start.current.at));
  };
  const release = (): void => {
    start.current = undefined;
    onSave(value);
    onDrag(undefined);
  };
  const step = (event: KeyboardEvent): void => {
    const next = {
      [upright ? "ArrowLeft" : "ArrowUp"]: moved(value, -KEY_STEP_PX),
      [upright ? "ArrowRight" : "ArrowDown"]: moved(value, KEY_STEP_PX),
      Home: range.least,
      End: range.most,
    }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    onSave(next);
  };

  /* eslint-disable jsx-a11y/no-noninteractive-element-interactions, jsx-a11y/no-noninteractive-tabindex -- a separator with a value is a control */
  return (
    <div
      role="separator"
      tabIndex={0}
      aria-orientation={upright ? "vertical" : "horizontal"}
      aria-label={label}
      aria-valuenow={Math.round(value)}
      aria-valuemin={range.least}
      aria-valuemax={range.most}
      ref={withoutFling}
      onPointerDown={press}
      onPointerMove={drag}
      onLostPointerCapture={release}
      onDoubleClick={onReset}
      onKeyDown={step}
      className={clsx(
        "hover:bg-accent absolute z-10 touch-none transition-colors select-none",
        EDGES[edge],
      )}
    />
  );
  /* eslint-enable jsx-a11y/no-noninteractive-element-interactions, jsx-a11y/no-noninteractive-tabindex */
}
