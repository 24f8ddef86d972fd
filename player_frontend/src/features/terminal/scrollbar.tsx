import { useRef, type PointerEvent, type ReactNode } from "react";
import { withoutFling } from "../../lib/without-fling";
import { scrollToShare, useViewStore } from "./view-store";

const LEAST_EXTENT = 0.06;

/** For a pointer only: the keyboard has its shortcuts. */
export function Scrollbar(): ReactNode {
  const extent = useViewStore((state) => Math.max(LEAST_EXTENT, state.extent));
  const position = useViewStore((state) => state.position);
  /** Where the thumb is held, as a share of the track from the thumb's top. */
  const grip = useRef(0);
  if (extent >= 1) return null;
  const top = position * (1 - extent);

  const shareAt = ({ currentTarget, clientY }: PointerEvent): number => {
    const track = currentTarget.getBoundingClientRect();
    return (clientY - track.top) / track.height;
  };
  const drag = (event: PointerEvent): void => {
    const { pane } = useViewStore.getState();
    if (!pane || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    scrollToShare(pane, (shareAt(event) - grip.current) / (1 - extent));
  };
  const grab = (event: PointerEvent): void => {
    // Leaves the focus in the input.
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    const within = shareAt(event) - top;
    const onThumb = within >= 0 && within <= extent;
    grip.current = onThumb ? within : extent / 2;
    if (!onThumb) drag(event);
  };

  return (
    <div
      ref={withoutFling}
      aria-hidden
      data-scrollbar
      className="group absolute inset-y-1 right-0 z-10 w-3 touch-none"
      onPointerDown={grab}
      onPointerMove={drag}
    >
      <div
        className="bg-edge absolute inset-x-1 rounded-full opacity-60 forced-color-adjust-none group-hover:inset-x-0.5 group-hover:opacity-100"
        style={{ top: `${top * 100}%`, height: `${extent * 100}%` }}
      />
    </div>
  );
}
