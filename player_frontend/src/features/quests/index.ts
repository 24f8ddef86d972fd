import { t } from "i18next";
import { ScrollText } from "lucide-react";
import { combine, type Teardown } from "../../lib/teardown";
import type { GameContext } from "../../registry/game-context";
import { registerPanelWhile, type Panel } from "../../registry/panels";
import { useQuestStore } from "../../stores/quest-store";
import { useQuestMemory } from "./memory";
import { QuestPanel } from "./quest-panel";

const PANEL: Panel = {
  id: "quests",
  title: () => t("quests:title"),
  icon: ScrollText,
  side: "left",
  order: 35,
  grow: 0.8,
  minHeight: 140,
  keys: ["Ctrl+Shift+U"],
  Content: QuestPanel,
};

export function activate({ character }: GameContext): Teardown {
  return combine(
    useQuestMemory.keepFor(character.id),
    // Until the first quest it is only a heading, which leaves its room to the map.
    registerPanelWhile(PANEL, useQuestStore, ({ quests }) => Boolean(quests?.length)),
    registerPanelWhile(
      { ...PANEL, startsCollapsed: true },
      useQuestStore,
      ({ quests }) => quests?.length === 0,
    ),
  );
}
