import type { Entity, RoomInfo } from "@maid/shared/protocol";
import { create } from "zustand";
import type { MessageBus } from "../connection/message-bus";
import { combine, type Teardown } from "../lib/teardown";
import { resetWithSession } from "./session-state";

export interface RoomState {
  room: RoomInfo | undefined;
  players: readonly Entity[];
  npcs: readonly Entity[];
  items: readonly Entity[];
}

export const useRoomStore = create<RoomState>(() => ({
  room: undefined,
  players: [],
  npcs: [],
  items: [],
}));

export function connectRoomStore(bus: MessageBus): Teardown {
  const set = useRoomStore.setState;
  return combine(
    bus.on("gmcp:Room.Info", (room) => set({ room })),
    bus.on("gmcp:Room.Players", ({ players }) => set({ players })),
    bus.on("gmcp:Room.NPCs", ({ npcs }) => set({ npcs })),
    bus.on("gmcp:Room.Items", ({ items }) => set({ items })),
    resetWithSession(bus, useRoomStore),
  );
}
