import { toPlainLine } from "@maid/shared/protocol";
import type { ReactNode } from "react";
import { useViewport } from "../../lib/viewport";
import { useRoomStore } from "../../stores/room-store";

/** In a phone's header, where the room panel is out of sight. */
export function RoomName(): ReactNode {
  const name = useRoomStore((state) => state.room?.name);
  if (useViewport() !== "phone" || !name) return null;
  return <p className="min-w-0 flex-1 truncate font-semibold">{toPlainLine(name)}</p>;
}
