import { useRef, useState, type ComponentProps } from "react";
import { TAP_PIXELS, withoutFling } from "../../../lib/without-fling";
import type { Place } from "./settings";

interface PadDrag {
  /** How far the pad is from its place, as a CSS transform. */
  transform: string | undefined;
  handle: ComponentProps<"button">;
}

function shareOf(pixels: number, room: number): number {
  return room > 0 ? Math.min(1, Math.max(0, pixels / room)) : 0;
}

/** A pad that is let go with its middle below the text docks there. */
export function placeWithin(text: DOMRect, pad: DOMRect): Place {
  return {
    x: shareOf(pad.left - text.left, text.width - pad.width),
    y: shareOf(pad.top - text.top, text.height - pad.height),
    docked: pad.top + pad.height / 2 > text.bottom,
  };
}

/** Makes a button move the pad when it is dragged, and call `onTap` when it is only pressed. */
export function usePadDrag(onDrop: () => void, onTap: () => void): PadDrag {
  const [transform, setTransform] = useState<string>();
  const start = useRef<{ x: number; y: number }>(undefined);
  const wasDrag = useRef(false);

  const finish = (): void => {
    start.current = undefined;
    setTransform(undefined);
  };

  return {
    transform,
    handle: {
      ref: withoutFling,
      onPointerDown(event) {
        event.currentTarget.setPointerCapture(event.pointerId);
        start.current = { x: event.clientX, y: event.clientY };
        wasDrag.current = false;
      },
      onPointerMove(event) {
        if (!start.current) return;
        const [dx, dy] = [event.clientX - start.current.x, event.clientY - start.current.y];
        wasDrag.current ||= Math.hypot(dx, dy) > TAP_PIXELS;
        if (wasDrag.current) setTransform(`translate(${dx}px, ${dy}px)`);
      },
      onPointerUp() {
        if (transform) onDrop();
        finish();
      },
      onPointerCancel: finish,
      onClick(event) {
        const byKeyboard = event.detail === 0;
        if (byKeyboard || !wasDrag.current) onTap();
      },
    },
  };
}
