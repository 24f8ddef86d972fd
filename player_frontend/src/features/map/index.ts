import { t } from "i18next";
import { Map as MapIcon } from "lucide-react";
import { combine, type Teardown } from "../../lib/teardown";
import { isTouchScreen } from "../../lib/viewport";
import type { GameContext } from "../../registry/game-context";
import { registerPanelWhile } from "../../registry/panels";
import { useMapMemory, useMapStore, ZOOM } from "./map-state";
import { startMapping } from "./mapper";
import { Atlas } from "./model/atlas";
import { MapPanel } from "./view/map-panel";
import { startWalking } from "./walking";

export function activate({ connection, character, game }: GameContext): Teardown {
  const atlas = new Atlas();
  return combine(
    useMapMemory.keepFor(character.id, isTouchScreen() ? { zoom: ZOOM.forTouch } : {}),
    startWalking(atlas, connection),
    startMapping(atlas, `${game.kind}:${character.id}`),
    registerPanelWhile(
      {
        id: "map",
        title: () => t("map:title"),
        icon: MapIcon,
        side: "left",
        order: 10,
        grow: 1.1,
        minHeight: 220,
        keys: ["Ctrl+M"],
        Content: MapPanel,
      },
      useMapStore,
      ({ anchor }) => anchor !== undefined,
    ),
  );
}
