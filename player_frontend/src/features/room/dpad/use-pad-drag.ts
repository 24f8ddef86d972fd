import { useRef, useState, type ComponentProps, type RefObject } from "react";
import { setSetting, useSetting } from "../../../stores/settings-store";
import { dpadPlace, type Place } from "./settings";

/** A finger that moves less than this has tapped. */
const TAP_PIXELS = 8;

interface PadDrag {
  place: Place;
  handle: ComponentProps<"button">;
}

function moved(share: number, pixels: number, room: number): number {
  return room > 0 ? Math.min(1, Math.max(0, share + pixels / room)) : share;
}

/** Makes a button move the pad when it is dragged, and call `onTap` when it is only pressed. */
export function usePadDrag(padRef: RefObject<HTMLElement | null>, onTap: () => void): PadDrag {
  const saved = useSetting(dpadPlace);
  const [dragged, setDragged] = useState<Place>();
  const start = useRef<{ x: number; y: number }>(undefined);
  const wasDrag = useRef(false);

  const finish = (): void => {
    if (dragged) setSetting(dpadPlace, dragged);
    start.current = undefined;
    setDragged(undefined);
  };

  return {
    place: dragged ?? saved,
    handle: {
      onPointerDown(event) {
        event.currentTarget.setPointerCapture(event.pointerId);
        start.current = { x: event.clientX, y: event.clientY };
        wasDrag.current = false;
      },
      onPointerMove(event) {
        const pad = padRef.current;
        if (!start.current || !pad?.parentElement) return;
        const [dx, dy] = [event.clientX - start.current.x, event.clientY - start.current.y];
        wasDrag.current ||= Math.hypot(dx, dy) > TAP_PIXELS;
        if (!wasDrag.current) return;
        setDragged({
          x: moved(saved.x, dx, pad.parentElement.clientWidth - pad.offsetWidth),
          y: moved(saved.y, dy, pad.parentElement.clientHeight - pad.offsetHeight),
        });
      },
      onPointerUp: finish,
      onPointerCancel: finish,
      onClick(event) {
        const byKeyboard = event.detail === 0;
        if (byKeyboard || !wasDrag.current) onTap();
      },
    },
  };
}
