import { t } from "i18next";
import { MapPin } from "lucide-react";
import { combine, type Teardown } from "../../lib/teardown";
import type { GameContext } from "../../registry/game-context";
import { registerPanelWhile } from "../../registry/panels";
import { slots } from "../../registry/slots";
import { useRoomStore } from "../../stores/room-store";
import { registerDpad } from "./dpad/register";
import { useRoomMemory } from "./memory";
import { RoomName } from "./room-name";
import { RoomPanel } from "./room-panel";

export function activate({ character }: GameContext): Teardown {
  return combine(
    useRoomMemory.keepFor(character.id),
    registerPanelWhile(
      {
        id: "room",
        title: () => t("room:title"),
        icon: MapPin,
        side: "left",
        order: 20,
        grow: 1.1,
        minHeight: 240,
        keys: ["Ctrl+Shift+L"],
        Content: RoomPanel,
      },
      useRoomStore,
      ({ room, players, npcs, items }) =>
        room !== undefined || players.length + npcs.length + items.length > 0,
    ),
    slots.register({ id: "room-name", slot: "headerInfo", order: 10, Content: RoomName }),
    registerDpad(),
  );
}
