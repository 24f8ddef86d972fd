import { t } from "i18next";
import { UserRound } from "lucide-react";
import { combine, listen, type Teardown } from "../../lib/teardown";
import type { GameContext } from "../../registry/game-context";
import { registerPanelWhile } from "../../registry/panels";
import { slots } from "../../registry/slots";
import { useCharacterStore, type CharacterState } from "../../stores/character-store";
import { CharacterPanel } from "./character-panel";
import { CompactVitals } from "./compact-vitals";
import { warnOfLowHealth } from "./low-health";
import { useShownVitals } from "./shown-vitals";

function hasData({ info, vitals, effects }: CharacterState): boolean {
  return Object.keys({ ...info, ...vitals }).length > 0 || Boolean(effects?.length);
}

export function activate({ connection }: GameContext): Teardown {
  return combine(
    useShownVitals.follow(),
    warnOfLowHealth(),
    registerPanelWhile(
      {
        id: "character",
        title: () => t("character:title"),
        icon: UserRound,
        side: "right",
        order: 25,
        keys: ["Ctrl+S"],
        Content: CharacterPanel,
      },
      useCharacterStore,
      hasData,
    ),
    slots.register({ id: "vitals", slot: "headerInfo", order: 20, Content: CompactVitals }),
    // A hidden tab's clock may have slept, so the timers start again from the game's.
    listen(document, "visibilitychange", () => {
      if (!document.hidden && useCharacterStore.getState().effects?.length) {
        connection.sendPackage("Core.Refresh", ["Char.Status"]);
      }
    }),
  );
}
